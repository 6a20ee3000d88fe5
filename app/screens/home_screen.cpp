#include "app/screens/home_screen.hpp"

#include <algorithm>
#include <system_error>

#include "app/games/game_view.hpp"
#include "app/screens/guide/guide_record.hpp"
#include "app/screens/guide/guided_screen.hpp"
#include "app/screens/guide/rules_book.hpp"
#include "app/screens/history_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "app/screens/question.hpp"
#include "app/screens/server_screen.hpp"
#include "app/screens/settings_screen.hpp"
#include "app/screens/waiting_tables.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"
#include "engine/games.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr int columns = 4;
constexpr float column_gap = 16;

class HomeScreen final : public Screen {
public:
    explicit HomeScreen(App& app) : app_(app) {
        for (const Rules* game : all_games()) {
            if (games::view_of(game->info().id) != nullptr) games_.push_back(game);
        }
        if (app_.last_game.empty() && !games_.empty()) app_.last_game = games_.front()->info().id;
    }

    void draw(Ui& ui) override {
        // Not before: the table that is being left holds its saved game, and answers searches, until its screen goes.
        if (!waiting_) waiting_.emplace(app_);
        name_.draw(ui, [&] { draw_page(ui); });
    }

private:
    void draw_page(Ui& ui) {
        {
            const auto inert = ui.inert(is_offering_guide_);
            Rect page = page_of(ui).inset(0, -12);
            draw_masthead(ui, page.cut_top(64, 22));
            const Rect tiles = page.cut_top(280, 20);
            const int count = static_cast<int>(games_.size());
            for (int i = 0; i < count; ++i) draw_tile(ui, tiles.column(i, std::max(count, columns), column_gap), i);
            draw_ways(ui, page.cut_top(152, theme::gap));
            draw_switches(ui, page.cut_bottom(40, theme::gap));
            waiting_->draw(ui, page);
        }
        if (is_offering_guide_) offer_guide(ui);
    }

    void draw_masthead(Ui& ui, Rect row) {
        name_button(ui, row.cut_right(284, 20).inset(0, 10), app_.settings, name_);
        ui.canvas.picture("art/icon", row.cut_left(64, 18));
        row.cut_left(ui.canvas.text(ui.say("hanpan"), row, {theme::huge}), 20);
        ui.canvas.text(ui.say("home.motto"), row.moved({0, 9}), {theme::large, theme::mute, Align::left, false});
    }

    void draw_tile(Ui& ui, Rect box, int index) {
        const GameInfo& info = games_[index]->info();
        const std::string id(info.id);
        const Key key = digit_key(index + 1);
        const Control control =
            ui.control(id, box, {.key = key, .is_choice = true, .is_current = id == app_.last_game});
        if (control.is_pressed) app_.last_game = id;
        const bool is_picked = id == app_.last_game;

        Canvas& canvas = ui.canvas;
        canvas.fill(box, is_picked || control.is_hovered ? theme::panel.lighter(0.04F) : theme::panel, 16);
        if (is_picked) {
            canvas.outline(box, theme::gold, 3, 16);
            // It points at the ways to play, which are this game's.
            const Vec2 tip = box.at(0.5F, 1) + Vec2{0, 14};
            canvas.polygon({tip + Vec2{-16, -15}, tip + Vec2{16, -15}, tip}, theme::gold);
        }
        if (control.is_focused) focus_ring(canvas, box, 16);
        Rect inside = box.inset(12, 10);
        const Rect cover = inside.cut_top(152, 2);
        {
            const auto grown = canvas.scaled(cover.centre(), mix(0.9F, 1, ui.glide(id, is_picked ? 1 : 0)));
            draw_cover(canvas, cover, id);
        }
        inside = inside.inset(8, 0);
        Rect top = inside.cut_top(34, 2);
        top.w -= key_cap(canvas, top, key);
        canvas.text(game_name(ui, id), top, {theme::heading});
        canvas.text(text::player_range(ui.words(), info) + " · " + ui.words().word(id, "length"), inside.cut_bottom(24),
                    {theme::small, theme::gold});
        canvas.paragraph(ui.words().word(id, "pitch"), inside, {theme::body, theme::mute, Align::left, false});
    }

    void draw_ways(Ui& ui, Rect box) {
        Rect inside = panel(ui.canvas, box);
        Rect top = inside.cut_top(36, 10);
        if (button(ui, top.cut_right(220, theme::gap), ui.say("guide.offer"), {.key = Key::g})) guide();
        rules_button(ui, top.cut_right(150, theme::gap), app_, app_.last_game, OffersGuide::yes);
        ui.canvas.text(ui.say("home.how", {{"game", game_name(ui, app_.last_game)}}), top, {theme::large});

        int column = 0;
        const auto way = [&](std::string_view name, const Behaviour& behaviour) {
            Rect place = inside.column(column++, columns, theme::gap);
            const bool is_pressed = button(ui, place.cut_top(56, 4), ui.words().word("home", name), behaviour);
            ui.canvas.text(ui.words().word("home.about", name), place.inset(4, 0),
                           {theme::small, theme::mute, Align::left, false});
            return is_pressed;
        };
        if (way("solo", {.is_main = true})) {
            is_offering_guide_ = GuideRecord(app_.archive).is_new(ui, app_.last_game);
            if (!is_offering_guide_) open(ui, Company::bots);
        }
        if (way("hot_seat", {.key = Key::t})) open(ui, Company::hot_seat);
        if (way("host", {.key = Key::h})) open(ui, Company::guests);
        if (way("server", {.key = Key::i})) app_.go(server_screen(app_));
    }

    void draw_switches(Ui& ui, Rect row) {
        const auto place = [&](int column) { return row.column(column, 5, theme::gap); };
        language_button(ui, place(0), app_.settings);
        animation_switch(ui, place(1), app_.settings);
        sound_switch(ui, place(2), app_.settings);
        if (button(ui, place(3), ui.say("history"), {.key = Key::r})) app_.go(history_screen(app_));
        if (button(ui, place(4), ui.say("settings"), {.key = Key::s})) app_.go(settings_screen(app_));
    }

    void offer_guide(Ui& ui) {
        if (ui.pressed(Key::escape)) is_offering_guide_ = false;
        const Question offer{ui.say("home.first_time", {{"game", game_name(ui, app_.last_game)}}),
                             ui.say("guide.offer.about"), ui.say("guide.offer"), ui.say("home.no_guide"), Key::p};
        const Question::Answer answer = offer.draw(ui);
        if (answer == Question::Answer::main) guide();
        if (answer == Question::Answer::other) {
            GuideRecord(app_.archive).meet(ui, app_.last_game);
            open(ui, Company::bots);
        }
    }

    void guide() { app_.go(guided_screen(app_, app_.last_game)); }

    void open(Ui& ui, Company company) {
        try {
            app_.go(host_screen(app_, usual_plan(app_, game_named(app_.last_game), company)));
        } catch (const std::system_error& error) {
            ui.toast(ui.say("home.cannot_host", {{"why", error.code().message()}}));
        }
    }

    App& app_;
    std::vector<const Rules*> games_;
    std::optional<WaitingTables> waiting_;
    NameDialog name_;
    bool is_offering_guide_ = false;
};

}  // namespace

std::unique_ptr<Screen> home_screen(App& app) {
    return std::make_unique<HomeScreen>(app);
}

}  // namespace hanpan::screens

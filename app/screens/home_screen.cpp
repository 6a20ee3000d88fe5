#include "app/screens/home_screen.hpp"

#include <algorithm>
#include <system_error>

#include "app/games/game_view.hpp"
#include "app/screens/history_screen.hpp"
#include "app/screens/join_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "app/screens/saved_entry.hpp"
#include "app/screens/settings_screen.hpp"
#include "app/ui/widgets.hpp"
#include "engine/games.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr int columns = 4;
constexpr float column_gap = 16;

class HomeScreen final : public Screen {
public:
    explicit HomeScreen(App& app) : app_(app), unfinished_(latest_unfinished(net::Archive(app.archive))) {
        for (const Rules* game : all_games()) {
            if (games::view_of(game->info().id) != nullptr) games_.push_back(game);
        }
        if (app_.last_game.empty() && !games_.empty()) app_.last_game = games_.front()->info().id;
    }

    void draw(Ui& ui) override {
        name_.draw(ui, [&] {
            Rect page = page_of(ui);
            draw_masthead(ui, page.cut_top(100, 28));
            const Rect tiles = page.cut_top(340, 24);
            const int count = static_cast<int>(games_.size());
            for (int i = 0; i < count; ++i) draw_tile(ui, tiles.column(i, std::max(count, columns), column_gap), i);
            draw_ways(ui, page.cut_top(114));
            draw_switches(ui, page.cut_bottom(44, column_gap));
            draw_saved(ui, page.cut_bottom(theme::button_height));
        });
    }

private:
    void draw_masthead(Ui& ui, Rect row) {
        name_button(ui, row.column(columns - 1, columns, column_gap).inset(0, 28), app_.settings, name_);
        ui.canvas.picture("art/icon", row.cut_left(100, 22));
        row.w = 640;
        ui.canvas.text(ui.say("hanpan"), row.cut_top(64), {theme::huge});
        ui.canvas.text(ui.say("home.motto"), row.cut_top(28),
                       {.size = theme::large, .color = theme::mute, .bold = false});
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
        box.y -= 8 * ui.glide(id, is_picked ? 1 : 0);
        canvas.fill(box, is_picked || control.is_hovered ? theme::panel.lighter(0.04F) : theme::panel, 16);
        if (is_picked) canvas.outline(box, theme::gold, 3, 16);
        if (control.is_focused) focus_ring(canvas, box, 16);
        Rect inside = box.inset(12);
        draw_cover(canvas, inside.cut_top(176, 6), id);
        inside = inside.inset(10, 0);
        canvas.text(game_name(ui, id), inside.cut_top(36, 4), {theme::heading});
        Rect foot = inside.cut_bottom(32, 4);
        canvas.paragraph(ui.words().word(id, "pitch"), inside,
                         {.size = theme::body, .color = theme::mute, .bold = false});
        key_cap(canvas, foot, key);
        const char* players = info.fewest_seats == info.most_seats ? "home.players" : "home.players_range";
        canvas.text(ui.say(players, {{"fewest", info.fewest_seats}, {"most", info.most_seats}}), foot.cut_left(180),
                    {theme::small, theme::gold});
    }

    void draw_ways(Ui& ui, Rect row) {
        int column = 0;
        const auto way = [&](std::string_view name, const Behaviour& behaviour) {
            Rect box = row.column(column++, columns, column_gap);
            const bool is_pressed = button(ui, box.cut_top(64, 10), ui.words().word("home", name), behaviour);
            ui.canvas.paragraph(ui.words().word("home.about", name), box.inset(8, 0),
                                {.size = theme::small, .color = theme::mute, .bold = false});
            return is_pressed;
        };
        if (way("solo", {.is_main = true})) open(ui, Company::bots);
        if (way("hot_seat", {.key = Key::t})) open(ui, Company::hot_seat);
        if (way("host", {.key = Key::h})) open(ui, Company::guests);
        if (way("join", {.key = Key::j})) app_.go(join_screen(app_));
    }

    void draw_saved(Ui& ui, Rect row) {
        const Rect last_column = row.column(columns - 1, columns, column_gap);
        row.cut_right(last_column.w, column_gap);
        if (unfinished_) {
            const std::string label =
                ui.say("home.continue", {{"game", game_name(ui, unfinished_->summary()->heading.game)},
                                         {"players", unfinished_->players(ui.words())},
                                         {"when", unfinished_->when(ui.words())}});
            if (button(ui, row, label, {.key = Key::c})) continue_saved(ui, app_, unfinished_->file());
            ui.canvas.outline(row, theme::gold, 1.5F, theme::radius);
        } else {
            ui.canvas.outline(row, theme::panel, 1.5F, theme::radius);
            ui.canvas.text(ui.say("home.all_saved"), row.inset(17, 0), {.color = theme::mute, .bold = false});
        }
        if (button(ui, last_column, ui.say("history"), {.key = Key::r})) app_.go(history_screen(app_));
    }

    void draw_switches(Ui& ui, Rect row) {
        const auto place = [&](int column) { return row.column(column, columns, column_gap); };
        language_button(ui, place(0), app_.settings);
        animation_switch(ui, place(1), app_.settings);
        sound_switch(ui, place(2), app_.settings);
        if (button(ui, place(3), ui.say("settings"), {.key = Key::s})) app_.go(settings_screen(app_));
    }

    void open(Ui& ui, Company company) {
        try {
            app_.go(host_screen(app_, usual_plan(app_, game_named(app_.last_game), company)));
        } catch (const std::system_error& error) {
            ui.toast(ui.say("home.cannot_host", {{"why", error.code().message()}}));
        }
    }

    App& app_;
    std::vector<const Rules*> games_;
    std::optional<SavedEntry> unfinished_;
    NameDialog name_;
};

}  // namespace

std::unique_ptr<Screen> home_screen(App& app) {
    return std::make_unique<HomeScreen>(app);
}

}  // namespace hanpan::screens

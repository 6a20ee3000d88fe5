#include "app/screens/guide/guided_screen.hpp"

#include "app/games/celebration.hpp"
#include "app/games/teaching.hpp"
#include "app/screens/guide/guide_record.hpp"
#include "app/screens/guide/guided_table.hpp"
#include "app/screens/guide/rules_book.hpp"
#include "app/screens/guide/speech.hpp"
#include "app/screens/home_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "app/ui/widgets.hpp"
#include "engine/games.hpp"

namespace hanpan::screens {

using namespace ui;
using Awaits = games::Lesson::Awaits;

namespace {

class GuidedScreen final : public Screen {
public:
    GuidedScreen(App& app, std::string_view game, std::optional<WaitingLobby> lobby)
        : app_(app),
          lobby_(std::move(lobby)),
          game_(game_named(game)),
          lesson_(games::teaching_of(game).make_lesson()),
          table_(app, game, *lesson_) {}

    void draw(Ui& ui) override {
        rules_key(ui, app_, game_id());
        {
            const auto inert = ui.inert(is_skipping_ || won_at_);
            // The speech is drawn last, but a click on it is not meant for what lies under it.
            if (lesson_->awaits() == Awaits::move) ui.clicked(speech_box_);
            table_.draw(ui);
            speech_box_ = {};
            if (table_.has_page_open()) return;
            if (lobby_) lobby_->draw_chat_buttons(ui, Rect(table_.parts().at("aside")).cut_bottom(32).inset(12, 0));
            if (table_.has_caught_up() && !ui.is_inert()) lesson_->awaits() == Awaits::nothing ? win(ui) : speak(ui);
            draw_buttons(ui, table_.parts().at("buttons"));
        }
        if (won_at_) draw_victory(ui);
        if (is_skipping_) draw_skipping(ui);
    }

private:
    std::string_view game_id() const { return game_.info().id; }

    void speak(Ui& ui) {
        const Awaits awaits = lesson_->awaits();
        Speech speech{.words = lesson_->speech(table_.voice()),
                      .pointing = lesson_->pointing(table_.parts()),
                      .aside = table_.parts().at("aside"),
                      .progress = lesson_->progress(),
                      .prompt = ui.say("guide.your_move"),
                      .dims_the_rest = awaits == Awaits::reading};
        if (awaits == Awaits::reading)
            speech.button = ui.say(!game_.is_real_time()         ? "guide.next"
                                   : lesson_->advice().is_null() ? "guide.try"
                                                                 : "guide.show");
        if (awaits == Awaits::steering) {
            speech.prompt = ui.say("guide.showing");
            if (lesson_->advice().is_null()) speech.button = ui.say("guide.show");
        }
        const auto [box, is_pressed] = speech.draw(ui);
        speech_box_ = box;
        ui.keep_tips_off(box);
        if (is_pressed) lesson_->go_on();
    }

    void win(Ui& ui) {
        won_at_ = ui.now();
        ui.focus().clear();
        ui.play(Sound::win);
        GuideRecord(app_.archive).meet(ui, game_id());
    }

    void draw_buttons(Ui& ui, Rect row) {
        rules_button(ui, row.column(0, 2, 8), app_, game_id());
        if (button(ui, row.column(1, 2, 8), ui.say("guide.skip"), {.key = Key::escape})) is_skipping_ = true;
    }

    void draw_victory(Ui& ui) {
        constexpr float width = 600;
        const TextStyle style{theme::large, theme::paper, Align::centre, false};
        const std::string words = lesson_->speech(table_.voice());
        Rect box = dialog(ui, {width + 56, 336 + ui.canvas.paragraph_height(words, width, style)});
        // Under the words, which sum the lesson up.
        games::celebrate_win(ui, {games::learner}, ui.now() - won_at_.value_or(0));
        ui.canvas.picture("art/trophy", box.cut_top(130, 8));
        ui.canvas.text(ui.say(game_.is_real_time() ? "guide.survived" : "guide.won"), box.cut_top(48, 12),
                       {theme::title, theme::gold, Align::centre});
        Rect row = box.cut_bottom(theme::button_height, theme::gap);
        ui.canvas.paragraph(words, box, style);
        if (button(ui, row.cut_right(260, theme::gap), way_on(ui), {.is_main = true})) go_on(ui);
        if (lobby_) return rules_button(ui, row.column(0, 2, theme::gap), app_, game_id());
        if (button(ui, row.column(0, 2, theme::gap), ui.say("home"), {.key = Key::escape})) go_home(ui);
        rules_button(ui, row.column(1, 2, theme::gap), app_, game_id());
    }

    void draw_skipping(Ui& ui) {
        Rect box = dialog(ui, {440, lobby_ ? 288.F : 352.F});
        ui.canvas.text(ui.say("guide.skipping"), box.cut_top(36, 6), {theme::heading});
        ui.canvas.paragraph(ui.say("guide.skipping.about"), box.cut_top(62, 12), {.color = theme::mute, .bold = false});
        const auto row = [&] { return box.cut_top(theme::button_height, theme::gap); };
        if (button(ui, row(), way_on(ui), {.key = Key::p})) go_on(ui);
        if (!lobby_ && button(ui, row(), ui.say("home"), {.key = Key::q})) go_home(ui);
        if (button(ui, row(), ui.say("guide.stay"), {.key = Key::escape, .is_main = true})) is_skipping_ = false;
    }

    std::string way_on(const Ui& ui) const { return ui.say(lobby_ ? "guide.back_to_table" : "guide.play"); }

    void go_on(Ui& ui) {
        if (!lobby_) return play_for_real(ui);
        GuideRecord(app_.archive).meet(ui, game_id());
        lobby_->go_back();
    }

    /// Against bots that give a beginner a chance. A team's bots are its friends, and stay as good as ever.
    void play_for_real(Ui& ui) {
        net::TablePlan plan = usual_plan(app_, game_, Company::bots);
        plan.starts_by_itself = true;
        for (net::SeatPlan& seat : plan.seats) {
            if (seat.kind == net::SeatKind::bot && !game_.is_real_time()) seat.level = Level::easy;
        }
        leave_for(ui, host_screen, plan);
    }

    void go_home(Ui& ui) { leave_for(ui, home_screen); }

    /// The record is made first, since the next screen may read it.
    void leave_for(Ui& ui, auto make_screen, const auto&... details) {
        GuideRecord(app_.archive).meet(ui, game_id());
        app_.go(make_screen(app_, details...));
    }

    App& app_;
    std::optional<WaitingLobby> lobby_;
    const Rules& game_;
    std::unique_ptr<games::Lesson> lesson_;
    GuidedTable table_;
    Rect speech_box_;
    bool is_skipping_ = false;
    std::optional<double> won_at_;
};

}  // namespace

std::unique_ptr<Screen> guided_screen(App& app, std::string_view game, std::optional<WaitingLobby> lobby) {
    app.last_game = game;
    return std::make_unique<GuidedScreen>(app, game, std::move(lobby));
}

}  // namespace hanpan::screens

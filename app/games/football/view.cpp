#include "app/games/football/view.hpp"

#include "app/games/football/broadcast.hpp"
#include "app/games/football/card_face.hpp"
#include "app/games/football/chart_art.hpp"
#include "app/games/football/field.hpp"
#include "app/games/football/scoreboard.hpp"
#include "app/games/football/sideline.hpp"
#include "app/games/football/story.hpp"
#include "app/games/turn_view.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"
#include "engine/football/football.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

constexpr float bench_height = 268;

class FootballView final : public games::TurnView<Football> {
public:
    explicit FootballView(games::Table& at) : TurnView(at), sideline_(at, shown, asked()) {}

    void draw(Ui& ui) override {
        sideline_.pick_up();
        {
            const auto covered = ui.inert(sideline_.has_page_open() || is_throw_open_);
            draw_table(ui);
        }
        if (is_throw_open_) draw_throw_page(ui);
        sideline_.draw_page(ui);
        if (const auto decision = sideline_.take_decision()) act(decision->seat, decision->action);
    }

private:
    void stage_event(const Event& event, const Move& move, games::Stage& stage) override {
        if (std::holds_alternative<Play>(event) || std::holds_alternative<Kick>(event)) {
            stage.then([this] {
                sideline_.put_away();
                is_throw_open_ = false;
            });
        }
        if (std::holds_alternative<Timeout>(event)) {
            stage.then([this, after = move.after] {
                shown = after;
                sideline_.hear_timeout();
            });
        }
        if (const auto* score = std::get_if<Score>(&event)) {
            stage.then([this, scored = *score] { shown.score[scored.seat] += scored.points; });
        }
        broadcast_.stage(event, move.before, move.events, move.seed, stage);
    }

    void on_question() override {
        broadcast_.end();
        sideline_.deal();
    }

    bool has_one_rival() const { return !table.is_hot_seat() && !table.is_watching(); }

    void draw_table(Ui& ui) {
        auto [board, side] = games::Frame(ui.bounds());
        const Rect scoreboard = board.cut_top(76, theme::gap);
        const Rect bench = board.cut_bottom(bench_height, 16);
        const Rect last_roll = side.cut_top(194, theme::gap);
        table.mark("scoreboard", scoreboard);
        table.mark("bench", bench);
        table.mark("field", board);
        draw_scoreboard(ui, scoreboard, table, shown);
        draw_bench(ui, bench);
        draw_last_roll(ui, last_roll);
        const Rect corner = side.cut_bottom(has_one_rival() ? 164 : card_size.y, theme::gap);
        table.draw_story(ui, side, ui.say("football.story"));
        if (table.is_hot_seat() && sideline_.has_hand()) {
            sideline_.draw_buttons(ui, corner);
        } else {
            draw_rivals(ui, panel(ui.canvas, corner));
        }
        draw_field(ui, board);
    }

    void draw_field(Ui& ui, Rect box) const {
        const Field field(ui.canvas, box);
        field.draw_turf(table.voice());
        if (broadcast_.play()) {
            // With reduced motion a play is two pictures: the line-up, and how it ended with the ball's trail.
            const float time = ui.reduces_motion() ? std::ceil(broadcast_.play_time()) : broadcast_.play_time();
            std::optional<Cheer> cheer = broadcast_.cheer();
            if (cheer && ui.reduces_motion()) cheer->time = 0;
            field.draw_play(*broadcast_.play(), time, cheer);
        } else if (shown.phase != Phase::over) {
            const Choreography line_up(shown, sideline_.chalked(shown.offense), sideline_.chalked(shown.defense()));
            field.draw_play(line_up, 0);
            field.name_line_to_gain(line_up, ui.say("football.line_to_gain"));
        }
        if (!table.is_guided())
            field.name_aim(ui.say(shown.quarter == overtime ? "football.aim.overtime" : "football.aim.brief"));
        broadcast_.draw(ui, box, table.voice());
    }

    /// The cards to pick from, or else the chart that the dice are read on.
    void draw_bench(Ui& ui, Rect box) {
        if (sideline_.has_hand() && !table.is_kept_in_sight("chart")) {
            const Rect buttons = table.is_hot_seat() ? Rect{} : box.cut_right(box.w / 3, 32).cut_bottom(card_size.y);
            if (table.is_hot_seat() && !shown.is_snap()) box.w = box.w * 2 / 3 - 32;
            sideline_.draw_hands(ui, box.inset(4, 0));
            if (!table.is_hot_seat()) sideline_.draw_buttons(ui, buttons);
            return;
        }
        const Rect inside = panel(ui.canvas, box);
        if (broadcast_.latest_throw()) {
            draw_throw(ui, inside, *broadcast_.latest_throw(), broadcast_.is_latest_read());
        } else {
            draw_what_comes(ui, inside);
        }
    }

    /// Until the first dice, for those who have nothing to pick.
    void draw_what_comes(Ui& ui, Rect box) const {
        const bool is_over = shown.phase == Phase::over;
        if (!is_over && !shown.is_snap()) {
            for (const Card card : cards_for(shown, shown.offense)) {
                draw_card(ui, box.cut_left(card_size.x, 16).centred(card_size.x, card_size.y), card);
            }
        }
        box = box.centred(std::min(box.w, 560.F), 110);
        ui.canvas.text(status_of(ui, shown.offense), box.cut_top(34, 8), {theme::heading, theme::paper, Align::centre});
        if (is_over) return;
        ui.canvas.paragraph(ui.words().word("football.coming", shown.is_snap() ? "snap" : name_of(shown.phase)), box,
                            {theme::large, theme::mute, Align::centre, false});
    }

    void draw_last_roll(Ui& ui, Rect box) {
        Rect inside =
            panel(ui.canvas, box, ui.say(broadcast_.last_roll() ? "football.throw.heading" : "football.aim.heading"));
        if (!broadcast_.last_roll()) {
            ui.canvas.paragraph(ui.say("football.aim"), inside, {theme::small, theme::paper, Align::left, false});
            return;
        }
        const Control control = ui.control("last throw", box, {.key = Key::slash});
        if (control.is_focused) focus_ring(ui.canvas, box);
        if (control.is_hovered) ui.canvas.outline(box, theme::raised.lighter(0.2F), 2, theme::radius);
        if (control.is_pressed) is_throw_open_ = true;
        key_cap(ui.canvas, box.inset(12, 9).cut_top(30), Key::slash);
        draw_throw_in_brief(ui, inside, *broadcast_.last_roll());
    }

    void draw_throw_page(Ui& ui) {
        Rect page = dialog(ui, {1100, 410});
        if (close_button(ui, page.cut_bottom(44, theme::gap), Key::slash)) is_throw_open_ = false;
        draw_throw(ui, page, *broadcast_.last_roll(), true);
    }

    /// The card of each seat that is not played from here; in a hot-seat game, both while they are turned over.
    void draw_rivals(Ui& ui, Rect box) const {
        Seats rivals;
        for (const Seat seat : every_seat(2)) {
            if (!table.is_mine(seat) || table.is_hot_seat()) rivals.push_back(seat);
        }
        const int count = static_cast<int>(rivals.size());
        for (int index = 0; index < count; ++index) draw_rival(ui, box.column(index, count, 8), rivals[index]);
    }

    void draw_rival(Ui& ui, Rect box, Seat seat) const {
        const std::string status = status_of(ui, seat);
        const TextStyle style{theme::small, theme::paper, Align::centre};
        const Rect place = has_one_rival() ? box.cut_left(112, 8) : box.cut_top(box.h - 62, 10);
        const float height = std::min(box.h, ui.canvas.paragraph_height(status, box.w, style));
        ui.canvas.paragraph(status, box.centred(box.w, height), style);
        if (const auto card = broadcast_.revealed(seat)) {
            draw_card(ui, place, *card);
        } else if (shown.picked[seat]) {
            draw_card_back(ui.canvas, place, seat);
        } else {
            ui.canvas.fill(place, theme::well.faded(0.5F), theme::radius);
            ui.canvas.outline(place, theme::seat_color(seat).faded(0.45F), 2, theme::radius);
            const auto ghost = ui.canvas.faded(0.2F);
            seat_mark(ui.canvas, seat, place.centre(), place.w * 0.18F);
        }
    }

    std::string status_of(const Ui& ui, Seat seat) const {
        if (shown.phase == Phase::over) return table.name(seat).text;
        std::string_view status = Football::is_asked(shown, seat) && !broadcast_.play() ? "thinking" : "waiting";
        if (shown.picked[seat]) status = "picked";
        if (broadcast_.revealed(seat)) status = "played";
        return ui.words().word("football.rival", status, {{"who", table.name(seat)}});
    }

    Sideline sideline_;
    Broadcast broadcast_;
    bool is_throw_open_ = false;
};

}  // namespace

std::unique_ptr<games::GameView> make_view(games::Table& table) {
    return std::make_unique<FootballView>(table);
}

}  // namespace hanpan::football

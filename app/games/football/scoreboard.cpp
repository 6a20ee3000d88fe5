#include "app/games/football/scoreboard.hpp"

#include "app/games/football/field.hpp"
#include "app/games/football/story.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

/// Laid out from the outer edge inwards, so that the two sides mirror each other.
void draw_side(Ui& ui, Rect box, const games::Table& table, const State& state, Seat seat) {
    Canvas& canvas = ui.canvas;
    const bool is_left = seat == Seat{0};
    const auto from_outside = [&](Rect& rest, float width, float gap) {
        return is_left ? rest.cut_left(width, gap) : rest.cut_right(width, gap);
    };
    seat_mark(canvas, seat, from_outside(box, 28, 12).centre(), 13);
    Rect plate = from_outside(box, box.w - 84, 4).inset(0, 12);
    canvas.text(std::to_string(state.score[seat].count()), box, {theme::huge, theme::paper, Align::centre});
    canvas.text(table.title(seat), plate.cut_top(28, 2),
                {theme::large, theme::paper, is_left ? Align::left : Align::right});
    if (ui.is_pointing_at(plate)) ui.tip(plate, ui.say("football.about_timeouts", {{"n", state.timeouts[seat]}}));
    for (int timeout = 0; timeout < timeouts_per_half; ++timeout) {
        canvas.fill(from_outside(plate, 18, 6).centred(18, 6),
                    timeout < state.timeouts[seat] ? theme::gold : theme::raised, 3);
    }
    if (seat == state.offense && state.phase != Phase::over) {
        draw_football(canvas, from_outside(plate, 36, 0).centre(), 22);
    }
}

void draw_middle(Ui& ui, Rect box, const text::Voice& voice, const State& state) {
    Canvas& canvas = ui.canvas;
    canvas.fill(box, theme::well);
    Rect inside = box.inset(14, 8);
    Rect clock = inside.cut_right(132, 12);
    canvas.fill({clock.x - 6, clock.y + 6, 1, clock.h - 12}, theme::raised);
    if (state.phase == Phase::play && ui.is_pointing_at(inside)) ui.tip(box, ui.say("football.about_downs"));
    if (state.huddle > Seconds{} && ui.is_pointing_at(clock)) {
        ui.tip(box, ui.say("football.about_huddle", {{"n", state.huddle}}));
    }
    canvas.text(down_and_distance(voice.say, state), inside.cut_top(36), {theme::heading, theme::gold, Align::centre});
    const TextStyle note{theme::small, theme::mute, Align::centre};
    const bool is_spotted = state.phase != Phase::over && state.phase != Phase::try_choice;
    if (is_spotted) canvas.text(spot_name(voice, state.offense, state.ball), inside, note);
    canvas.text(game_time(voice.say, state), clock.cut_top(36), {theme::large, theme::paper, Align::centre});
    const bool is_running = state.huddle > Seconds{};
    canvas.text(voice.say(is_running ? "football.clock.running" : "football.clock.stopped", {{"n", state.huddle}}),
                clock, note);
}

}  // namespace

void draw_scoreboard(Ui& ui, Rect box, const games::Table& table, const State& state) {
    constexpr float middle = 380;
    ui.canvas.fill(box, theme::panel, theme::radius);
    draw_middle(ui, box.centred(middle, box.h), table.voice(), state);
    for (Seat seat : every_seat(2)) {
        const Rect side = box.inset(16, 0).column(seat.index(), 2, middle + 8);
        draw_side(ui, side, table, state, seat);
    }
}

}  // namespace hanpan::football

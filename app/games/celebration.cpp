#include "app/games/celebration.hpp"

#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"
#include "engine/core/dice.hpp"

namespace hanpan::games {

using namespace ui;

namespace {

constexpr int pieces = 140;
constexpr float win_seconds = 3;
/// The share of the time over which pieces are shot.
constexpr float volley = 0.25F;

}  // namespace

void draw_confetti(Ui& ui, Rect box, const Seats& seats, float time) {
    if (ui.reduces_motion() || seats.empty() || time >= 1) return;
    Canvas& canvas = ui.canvas;
    const auto inside = canvas.clipped(box);
    // Every frame draws the same lots, so a piece needs no state.
    SeededDice lots(0);
    const auto any = [&](float least, float most) { return mix(least, most, static_cast<float>(lots.fraction())); };
    for (int piece = 0; piece < pieces; ++piece) {
        const float shot = any(0, volley);
        const Vec2 reach{any(0.02F, 0.5F), any(0.45F, 1.25F)};
        const float spin = any(8, 20);
        const float t = between(time, shot, shot + 1 - volley);
        if (t <= 0 || t >= 1) continue;

        // The air stops it quickly, and then it flutters down.
        const float flown = 1 - std::exp(-7 * t);
        const float across = reach.x * flown + 0.012F * std::sin(spin * t);
        const Vec2 at = box.at(piece % 2 == 0 ? across : 1 - across, 1 - reach.y * flown + 0.6F * t * t);
        const auto fading = canvas.faded(1 - between(t, 0.75F, 1));
        const auto tumbling =
            canvas.transformed(Transform::about(at, {1, 0.65F + 0.35F * std::cos(2 * spin * t)}, spin * t));
        const Seat seat = seats[piece / 6 % seats.size()];
        if (piece % 3 == 0) {
            seat_mark(canvas, seat, at, 7);
        } else {
            const Color color = piece % 3 == 1 ? theme::gold : theme::seat_color(seat).lighter(0.5F);
            canvas.fill(Rect::around(at, 12, 6), color);
        }
    }
}

void celebrate_win(Ui& ui, const Seats& winners, double age) {
    if (ui.reduces_motion() || winners.empty() || age >= win_seconds) return;
    draw_confetti(ui, ui.bounds(), winners, static_cast<float>(age) / win_seconds);
    ui.keep_moving();
}

float springing(const Ui& ui, float least, float time) {
    return ui.reduces_motion() || time >= 1 ? 1 : mix(least, 1, overshoot(time));
}

}  // namespace hanpan::games

#include "app/screens/coach/trail.hpp"

#include <algorithm>

#include "app/ui/seat_mark.hpp"

namespace hanpan::screens {

using namespace ui;

Vec2 Trail::place(const Moment& moment, const Side& side) const {
    return {box.x + box.w * moment.version / std::max<std::int64_t>(versions, 1), height_of(moment.chance_of(side))};
}

void Trail::zoom_to(std::span<const Side> sides, float even) {
    // With room to spare, or a small lead would touch the top and look like a won game.
    constexpr float least_reach = 0.2F;
    constexpr float spare = 0.15F;
    lowest = std::max(0.F, even - least_reach);
    highest = even + least_reach;
    for (const Moment& moment : moments) {
        for (const Side& side : sides) {
            lowest = std::min(lowest, std::max(0.F, moment.chance_of(side) - spare));
            highest = std::max(highest, std::min(1.F, moment.chance_of(side) + spare));
        }
    }
}

void Trail::draw(Canvas& canvas, const Side& side, float width) const {
    const Color color = theme::seat_color(side[0]);
    // Lines cross, so each wears its seat's shape all along. The sides' marks take turns, and do not pile up.
    constexpr float marks_apart = 96;
    constexpr float least_step = 3.5F;
    std::size_t marks = 0;
    float next_mark = box.x + marks_apart * (side[0].index() % 4 + 1) / 4;
    std::vector<Vec2> run;
    const auto finish_run = [&] {
        if (run.size() > 1) canvas.path(run, width, color);
        run.clear();
    };
    for (const Moment& moment : moments) {
        const Vec2 point = place(moment, side);
        if (!moment.expected && !run.empty()) {
            canvas.line(run.back(), point, 1, color.faded(0.35F));
            finish_run();
        }
        if (point.x >= next_mark) {
            seat_mark(canvas, side[marks++ % side.size()], point, width * 1.5F + 1.5F);
            next_mark = point.x + marks_apart;
        }
        // Nearer points add nothing but spikes at its joints.
        if (!run.empty() && (point - run.back()).length() <= least_step) continue;
        // One stroke would be pinched at a sharp peak.
        if (run.size() > 1 && dot(point - run.back(), run.back() - run[run.size() - 2]) < 0) {
            const Vec2 peak = run.back();
            finish_run();
            run.push_back(peak);
        }
        run.push_back(point);
    }
    finish_run();
    seat_mark(canvas, side[0], place(moments.back(), side), width * 2 + 1);
}

void draw_side_marks(Canvas& canvas, Rect& row, const Side& side, float radius) {
    for (const Seat seat : side) seat_mark(canvas, seat, row.cut_left(radius * 2 + 2, radius / 2).centre(), radius);
}

}  // namespace hanpan::screens

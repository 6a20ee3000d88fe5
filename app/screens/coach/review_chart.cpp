#include <algorithm>

#include "app/screens/coach/review_page.hpp"
#include "app/screens/coach/trail.hpp"
#include "app/screens/story_panel.hpp"
#include "app/text/review_talk.hpp"
#include "app/text/turning_point.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float badge_radius = 10;

void draw_badge(Canvas& canvas, Vec2 centre, int number) {
    canvas.circle(centre, badge_radius, theme::gold);
    canvas.label(std::to_string(number), centre, {theme::small, theme::ink});
}

void draw_scale(Canvas& canvas, Rect labels, Rect plot) {
    for (const float chance : {0.F, 0.25F, 0.5F, 0.75F, 1.F}) {
        const Vec2 left = plot.at(0, 1 - chance);
        canvas.line(left, plot.at(1, 1 - chance), 1, theme::raised.faded(chance == 0.5F ? 1 : 0.5F));
        canvas.text(percent(chance), {labels.x, left.y - 8, labels.w, 16}, {theme::tiny, theme::mute, Align::right});
    }
}

void draw_turning_marks(Canvas& canvas, const Trail& trail, const Review& review, std::span<const TurningPoint> turns) {
    float leftmost_taken = trail.box.right() + 2 * badge_radius + 2;
    for (int number = static_cast<int>(turns.size()); number > 0; --number) {
        const auto& [first, last, side] = turns[number - 1];
        const Vec2 point = trail.place(review.moments[last], side);
        const float start = trail.place(review.moments[first - 1], side).x;
        canvas.fill({start, trail.box.y, point.x - start, trail.box.h}, theme::gold.faded(0.1F));
        leftmost_taken = std::min(point.x, leftmost_taken - 2 * badge_radius - 2);
        const Vec2 badge{leftmost_taken, trail.box.bottom() + badge_radius + 7};
        canvas.path({point, {point.x, trail.box.bottom()}, badge}, 1, theme::gold.faded(0.6F));
        canvas.ring(point, 7, 2, theme::gold);
        draw_badge(canvas, badge, number);
    }
}

}  // namespace

void ReviewPage::draw_chart(Rect box, std::span<const TurningPoint> turns) const {
    Canvas& canvas = ui.canvas;
    canvas.fill(box, theme::night, theme::radius);
    Rect inside = box.inset(14, 8);
    Rect heading = inside.cut_top(24, 10);
    heading.cut_left(canvas.text(ui.say("coach.chance"), heading, {theme::small, theme::mute}), 16);
    const std::int64_t moves = review.moments.back().version;
    canvas.text(text::note_of_unseen(ui.words(), review), heading, {theme::small, theme::gold, Align::right});

    inside.cut_bottom(2 * badge_radius + 7);
    inside.cut_right(6);
    const Rect labels = inside.cut_left(34, 8);
    draw_scale(canvas, labels, inside);
    const Trail trail{inside, review.moments, moves};
    for (const Side& side : review.sides) trail.draw(canvas, side, outcome.winners.contains(side[0]) ? 2.6F : 1.8F);
    draw_turning_marks(canvas, trail, review, turns);
}

void ReviewPage::draw_turning_point(Rect box, int number, const TurningPoint& point) const {
    Canvas& canvas = ui.canvas;
    canvas.fill(box, theme::night, theme::radius);
    Rect inside = box.inset(10, 8);
    const Moment& moment = review.moments[point.last];
    const Side& side = point.side;

    Rect heading = inside.cut_top(24, 4);
    draw_badge(canvas, heading.cut_left(2 * badge_radius, 6).centre(), number);
    const std::string swing =
        percent(review.moments[point.first - 1].chance_of(side)) + " → " + percent(moment.chance_of(side));
    heading.w -= canvas.text(swing, heading, {theme::small, theme::seat_color(side[0]), Align::right});
    Rect marks = heading.cut_right(17 * side.size() + 2);
    draw_side_marks(canvas, marks, side, 6);
    const bool is_one_move = point.first == point.last;
    canvas.text(ui.say(is_one_move ? "review.move" : "review.moves",
                       {{"n", review.moments[point.first].version}, {"last", moment.version}}),
                heading, {is_one_move ? theme::small : theme::tiny, theme::mute});

    const auto fits = [&](std::span<const text::Line> lines) {
        float height = 0;
        for (const text::Line& line : lines) height += story_line_height(canvas, line, inside.w);
        return height <= inside.h;
    };
    for (const text::Line& line : tell_turning_point(voice, text::storyteller_of(game), review.moves_of(point), fits)) {
        draw_story_line(canvas, inside, line, 0);
    }
}

}  // namespace hanpan::screens

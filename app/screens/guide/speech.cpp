#include "app/screens/guide/speech.hpp"

#include <algorithm>

#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;
using Side = games::Pointing::Side;

namespace {

constexpr float usual_width = 440;
constexpr float padding = 18;
constexpr float foot_height = 44;
constexpr float tail_length = 16;
constexpr float ring_gap = 5;
constexpr TextStyle words_style{.size = theme::large, .color = theme::ink, .bold = false};
constexpr TextStyle prompt_style{theme::small, theme::pencil};

Rect glided(Ui& ui, const std::string& id, Rect box) {
    if (ui.reduces_motion()) return box;
    return {ui.glide(id + ".x", box.x), ui.glide(id + ".y", box.y), box.w, box.h};
}

Rect beside(Rect target, const games::Pointing& pointing, Vec2 size, Rect room) {
    Vec2 corner = target.centre() - size * pointing.along;
    switch (pointing.side) {
    case Side::above: corner.y = target.y - tail_length - size.y; break;
    case Side::below: corner.y = target.bottom() + tail_length; break;
    case Side::left: corner.x = target.x - tail_length - size.x; break;
    case Side::right: corner.x = target.right() + tail_length; break;
    case Side::aside: break;
    }
    return {std::clamp(corner.x, room.x, room.right() - size.x), std::clamp(corner.y, room.y, room.bottom() - size.y),
            size.x, size.y};
}

void draw_tail(Canvas& canvas, Rect box, Side side, Vec2 target) {
    const Rect reach = box.inset(32);
    Vec2 root{std::clamp(target.x, reach.x, reach.right()), std::clamp(target.y, reach.y, reach.bottom())};
    Vec2 way;
    if (side == Side::above || side == Side::below) {
        way.y = side == Side::above ? 1 : -1;
        root.y = box.centre().y + way.y * (box.h / 2 - 1);
    } else {
        way.x = side == Side::left ? 1 : -1;
        root.x = box.centre().x + way.x * (box.w / 2 - 1);
    }
    canvas.polygon({root + way.across() * 15, root + way * tail_length, root - way.across() * 15}, theme::paper);
}

void dim_all_but(Ui& ui, Rect lit) {
    const Color shade = theme::well.faded(0.6F);
    Rect rest = ui.bounds();
    ui.canvas.fill(rest.cut_top(lit.y - rest.y), shade);
    ui.canvas.fill(rest.cut_bottom(rest.bottom() - lit.bottom()), shade);
    ui.canvas.fill(rest.cut_left(lit.x - rest.x), shade);
    ui.canvas.fill(rest.cut_right(rest.right() - lit.right()), shade);
}

}  // namespace

Speech::Drawn Speech::draw(Ui& ui) const {
    Canvas& canvas = ui.canvas;
    const bool is_beside = pointing && pointing->side != Side::aside;
    const float width = is_beside ? usual_width : aside.w;
    const float words_height = canvas.paragraph_height(words, width - 2 * padding, words_style);
    const float foot =
        button.empty() ? canvas.paragraph_height(prompt, width - 2 * padding, prompt_style) : foot_height;
    Rect box{aside.x, aside.y, width, 6 + words_height + foot + 2 * (padding + theme::gap)};

    if (pointing) {
        const Rect ring = pointing->at.inset(-ring_gap);
        if (is_beside) box = glided(ui, "guide.speech", beside(ring, *pointing, box.size(), ui.bounds().inset(8)));
        if (dims_the_rest) dim_all_but(ui, ring.inset(2));
        canvas.outline(ring.inset(-1.5F), theme::well, 7, 9);
        canvas.outline(ring, theme::paper, 4, 8);
    }
    // Or the story would show round its edges, in half lines.
    if (pointing && !is_beside) canvas.fill(aside, theme::panel, theme::radius);
    canvas.shadow(box.moved({0, 6}), theme::black.faded(0.55F), 16, 24);
    canvas.fill(box, theme::paper, 16);
    if (is_beside) draw_tail(canvas, box, pointing->side, pointing->at.centre());

    Rect inside = box.inset(padding);
    Rect bar = inside.cut_top(6, theme::gap);
    canvas.fill(bar, theme::ink.faded(0.12F), 3);
    canvas.fill(bar.cut_left(mix(12, bar.w, progress)), theme::good.darker(0.3F), 3);
    Rect row = inside.cut_bottom(foot, theme::gap);
    canvas.paragraph(words, inside.cut_top(words_height + 1), words_style);
    if (button.empty()) {
        canvas.paragraph(prompt, row, prompt_style);
        return {box};
    }
    return {box, ui::button(ui, row.cut_right(std::min(row.w, 200.0F)), button, {.is_main = true})};
}

}  // namespace hanpan::screens

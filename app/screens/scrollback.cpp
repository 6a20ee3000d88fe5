#include "app/screens/scrollback.hpp"

#include <algorithm>

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr int entries_per_page = 3;
constexpr float thumb_height = 30;

void draw_thumb(Canvas& canvas, Rect box, float way_down, Color color) {
    canvas.fill({box.right() + 6, mix(box.y, box.bottom() - thumb_height, way_down), 4, thumb_height}, color, 2);
}

}  // namespace

void Scrollback::draw(Ui& ui, Rect box, std::size_t entries) {
    const bool runs_down = newest_ == Newest::at_top;
    const int down = runs_down ? 1 : -1;
    const float notches = ui.scrolled(box);
    if (notches != 0) hidden_ += notches < 0 ? down : -down;
    if (ui.pressed(Key::page_down)) hidden_ += entries_per_page * down;
    if (ui.pressed(Key::page_up)) hidden_ -= entries_per_page * down;
    const int oldest = std::max(0, static_cast<int>(entries) - 1);
    hidden_ = std::clamp(hidden_, 0, oldest);
    if (hidden_ == 0) return;

    const float back = static_cast<float>(hidden_) / oldest;
    draw_thumb(ui.canvas, box, runs_down ? back : 1 - back, theme::mute);
}

void Scrollback::hint_at_more(Ui& ui, Rect box) const {
    if (hidden_ == 0) draw_thumb(ui.canvas, box, newest_ == Newest::at_top ? 0 : 1, theme::mute.faded(0.45F));
}

}  // namespace hanpan::screens

#include "app/screens/scrollback.hpp"

#include <algorithm>

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr int entries_per_page = 3;
constexpr float thumb_height = 30;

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
    const float top = mix(box.y, box.bottom() - thumb_height, runs_down ? back : 1 - back);
    ui.canvas.fill({box.right() + 6, top, 4, thumb_height}, theme::mute, 2);
}

}  // namespace hanpan::screens

#include "app/screens/scrollback.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr int entries_per_page = 3;
constexpr float thumb_height = 30;
constexpr float arrow_height = 20;
constexpr float bar_width = 16;

/// `way` is 1 for the one that points down.
bool arrow(Ui& ui, std::string_view log, Rect box, float way, bool has_more) {
    const Control control = ui.control(std::string(log) + (way > 0 ? " down" : " up"), box);
    const Color color = !has_more ? theme::mute.faded(0.3F) : control.is_hovered ? theme::paper : theme::mute;
    const Vec2 middle = box.centre();
    ui.canvas.path({middle + Vec2{-4, -2 * way}, middle + Vec2{0, 2 * way}, middle + Vec2{4, -2 * way}}, 2, color);
    if (control.is_focused) focus_ring(ui.canvas, box.inset(2), 3);
    return control.is_pressed;
}

}  // namespace

void Scrollback::draw(Ui& ui, Rect box, std::size_t entries) {
    oldest_ = std::max(0, static_cast<int>(entries) - 1);
    const float notches = ui.scrolled(box);
    scroll_down(notches < 0 ? 1 : notches > 0 ? -1 : 0);
    if (ui.pressed(Key::page_down)) scroll_down(entries_per_page);
    if (ui.pressed(Key::page_up)) scroll_down(-entries_per_page);
    has_bar_ = false;
    if (hidden_ > 0) hint_at_more(ui, box);
}

void Scrollback::hint_at_more(Ui& ui, Rect box) {
    if (std::exchange(has_bar_, true) || box.h < 2 * arrow_height) return;
    const bool runs_down = newest_ == Newest::at_top;
    const float back = hidden_ == 0 ? 0 : static_cast<float>(hidden_) / oldest_;
    const float way_down = runs_down ? back : 1 - back;
    const std::string_view log = runs_down ? "log from the top" : "log from the bottom";
    Rect bar{box.right(), box.y, bar_width, box.h};
    if (arrow(ui, log, bar.cut_top(arrow_height), -1, way_down > 0)) scroll_down(-entries_per_page);
    if (arrow(ui, log, bar.cut_bottom(arrow_height), 1, way_down < 1)) scroll_down(entries_per_page);
    const float height = std::min(thumb_height, bar.h / 2);
    ui.canvas.fill({bar.centre().x - 2, mix(bar.y, bar.bottom() - height, way_down), 4, height},
                   theme::mute.faded(hidden_ > 0 ? 1 : 0.45F), 2);
}

void Scrollback::scroll_down(int entries) {
    hidden_ = std::clamp(hidden_ + (newest_ == Newest::at_top ? entries : -entries), 0, oldest_);
}

}  // namespace hanpan::screens

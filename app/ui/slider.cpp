#include "app/ui/slider.hpp"

#include <algorithm>

#include "app/ui/widgets.hpp"

namespace hanpan::ui {
namespace {

constexpr int step = 5;

int worked(Ui& ui, std::string_view id, Rect box, Rect track, int percent) {
    const auto* click = ui.pending<Click>();
    const Vec2 pointer = click != nullptr ? click->at : ui.pointer();
    const bool is_clicked = ui.clicked(box);
    if (is_clicked) ui.focus().set(id);
    // Any click drops the focus, so a drag with the focus here began here.
    if (is_clicked || (ui.focus().is_on(id) && ui.is_dragging()))
        return step * static_cast<int>(std::lround((pointer.x - track.x) / track.w * 100 / step));
    if (ui.focus().is_on(id) && ui.pressed(Key::left)) return percent - step;
    if (ui.focus().is_on(id) && ui.pressed(Key::right)) return percent + step;
    return percent + step * static_cast<int>(ui.scrolled(box));
}

}  // namespace

int slider(Ui& ui, std::string_view id, Rect box, int percent, std::string why_not) {
    Rect inside = box.inset(18, 0);
    const Rect label = inside.cut_right(46, 14);
    const Rect track = inside.centred(inside.w, 6);
    const bool is_live = why_not.empty();
    if (is_live) percent = std::clamp(worked(ui, id, box, track, percent), 0, 100);
    const Control control = ui.control(id, box, {.is_choice = true, .why_not = std::move(why_not)});

    Canvas& canvas = ui.canvas;
    const float share = percent / 100.0F;
    canvas.fill(box, theme::well, 10);
    canvas.fill(track, theme::raised, 3);
    if (is_live && percent > 0) canvas.fill(Rect(track).cut_left(track.w * share), theme::gold, 3);
    const Color color = is_live ? theme::paper : theme::mute;
    canvas.circle(track.at(share, 0.5F), is_live && control.is_hovered ? 11 : 9, color);
    canvas.text(ui.say("settings.percent", {{"n", percent}}), label, {theme::body, color, Align::right});
    if (control.is_focused) focus_ring(canvas, box, 10);
    return percent;
}

}  // namespace hanpan::ui

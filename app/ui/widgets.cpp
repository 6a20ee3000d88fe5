#include "app/ui/widgets.hpp"

#include <algorithm>

#include "app/ui/gamepad_keys.hpp"
#include "app/ui/pad_cap.hpp"

namespace hanpan::ui {
namespace {

/// Draws the body of any button, and returns the room for its label.
Rect draw_body(Canvas& canvas, Rect box, const Control& control, Color color) {
    const float radius = std::min(theme::radius, box.h / 3.5F);
    canvas.fill(box, control.is_hovered ? color.lighter(0.1F) : color, radius);
    if (control.is_focused) focus_ring(canvas, box, radius);
    return box.inset(std::min(box.h, box.w / 3) * 0.32F, 0);
}

float label_size(Rect box) {
    return box.h >= 48 ? theme::large : box.h >= 36 ? theme::body : theme::small;
}

void draw_chevron(Canvas& canvas, Vec2 centre, float way, Color color) {
    canvas.path({centre + Vec2{-3 * way, -6}, centre + Vec2{3 * way, 0}, centre + Vec2{-3 * way, 6}}, 2.5F, color);
}

/// From the middle of the window, so that a page or a dialog keeps its focus when the window's size changes.
std::string id_in(const Ui& ui, Rect box) {
    // Clear of the whole and half units that layouts fall on, where rounding could go either way.
    constexpr Vec2 nudge{0.3F, 0.3F};
    return id_at(box.moved(nudge - ui.bounds().centre()));
}

/// The key, or for somebody who holds a gamepad, the button that presses it if there is one.
float cap_of(Ui& ui, Rect box, Key key, bool is_on_light = false) {
    return ui.devices().is_gamepad_in_use ? pad_cap(ui.canvas, box, button_for(key))
                                          : key_cap(ui.canvas, box, key, is_on_light);
}

}  // namespace

Rect panel(Canvas& canvas, Rect box, std::string_view heading) {
    canvas.fill(box, theme::panel, theme::radius);
    Rect inside = box.inset(16, 12);
    if (!heading.empty()) canvas.text(heading, inside.cut_top(24, 6), {theme::small, theme::mute});
    return inside;
}

Rect dialog(Ui& ui, Vec2 size, Vec2 off_centre) {
    const Rect box = ui.bounds().centred(size.x, size.y).moved(off_centre);
    ui.canvas.fill(ui.bounds(), theme::well.faded(0.78F));
    ui.canvas.fill(box, theme::panel, 18);
    ui.canvas.outline(box, theme::raised, 1.5F, 18);
    return box.inset(28);
}

float key_cap(Canvas& canvas, Rect box, Key key, bool is_on_light) {
    if (key == Key::none) return 0;
    const TextStyle style{theme::tiny, is_on_light ? theme::ink : theme::mute, Align::centre};
    const float height = std::min(24.0F, box.h - 6);
    const float width = std::max(height, canvas.text_width(key_name(key), style) + height * 0.65F);
    const Rect cap = box.cut_right(width).centred(width, height);
    canvas.fill(cap, theme::black.faded(is_on_light ? 0.14F : 0.26F), 6);
    canvas.text(key_name(key), cap, style);
    return width;
}

void focus_ring(Canvas& canvas, Rect box, float radius) {
    canvas.outline(box.inset(-4), theme::white, 2.5F, radius + 4);
}

bool button(Ui& ui, Rect box, std::string_view label, const Behaviour& behaviour) {
    const Control control = ui.control(behaviour.is_main ? "main" : id_in(ui, box), box, behaviour);
    const bool is_dimmed = !behaviour.why_not.empty();
    // A tip that only repeats the label would hide the neighbours for nothing.
    if (label == behaviour.why_not && (control.is_hovered || control.is_focused)) ui.tip(box, {});
    const bool is_gold = behaviour.is_main && !is_dimmed;
    const Color color = is_gold ? theme::gold : is_dimmed ? theme::raised.faded(0.45F) : theme::raised;
    Rect inside = draw_body(ui.canvas, box, control, color);

    // A narrow button has no room to say Enter, which its ring says anyway.
    const bool shows_enter = control.takes_enter && (behaviour.is_main || box.w >= 200);
    const Key key = is_dimmed || ui.are_keys_taken() ? Key::none : shows_enter ? Key::enter : behaviour.key;
    if (key != Key::none) inside.w -= cap_of(ui, inside, key, is_gold) + 6;
    const bool is_centred = behaviour.key == Key::none && !behaviour.is_main && box.w < 200;
    const Color text = is_gold ? theme::ink : is_dimmed ? theme::mute : theme::paper;
    ui.canvas.text(label, inside, {label_size(box), text, is_centred ? Align::centre : Align::left});
    return control.is_pressed;
}

bool toggle(Ui& ui, Rect box, std::string_view label, bool is_on, const Behaviour& behaviour) {
    const std::string id = id_in(ui, box);
    const Control control = ui.control(id, box, behaviour);
    Rect inside = draw_body(ui.canvas, box, control, theme::raised);
    if (behaviour.key != Key::none) inside.w -= cap_of(ui, inside, behaviour.key) + 10;
    const Rect track = inside.cut_right(40, 8).centred(40, 22);
    const float on = ui.glide(id, is_on ? 1 : 0);
    ui.canvas.fill(track, theme::well.towards(theme::good.darker(0.2F), on), 11);
    ui.canvas.circle({mix(track.x + 11, track.right() - 11, on), track.centre().y}, 8,
                     is_on ? theme::white : theme::mute);
    ui.canvas.text(label, inside, {label_size(box)});
    return control.is_pressed;
}

int stepper(Ui& ui, Rect box, std::string_view value, const Stepping& stepping) {
    const auto& [why_not, help, why_not_down, why_not_up] = stepping;
    ui.canvas.fill(box, theme::well, 10);
    ui.canvas.text(value, box.inset(why_not.empty() ? box.h + 4 : 10, 0), {.align = Align::centre});
    if (!why_not.empty()) {
        const std::string said = help.empty() ? why_not : help + "\n" + why_not;
        if (ui.control(id_in(ui, box), box, {.why_not = said}).is_focused) focus_ring(ui.canvas, box, 10);
        return 0;
    }
    int step = 0;
    for (const int way : {-1, 1}) {
        const Rect arrow{way < 0 ? box.x : box.right() - box.h, box.y, box.h, box.h};
        const std::string& end = way < 0 ? why_not_down : why_not_up;
        const Control control = ui.control(id_in(ui, arrow), arrow, {.why_not = end});
        draw_body(ui.canvas, arrow, control, end.empty() ? theme::raised : theme::raised.faded(0.45F));
        draw_chevron(ui.canvas, arrow.centre(), way, end.empty() ? theme::paper : theme::mute.faded(0.6F));
        if (control.is_focused && !help.empty()) ui.tip(box, help);
        if (control.is_pressed) step = way;
    }
    return step;
}

std::string id_at(Rect box) {
    return std::to_string(static_cast<int>(box.x)) + ',' + std::to_string(static_cast<int>(box.y));
}

}  // namespace hanpan::ui

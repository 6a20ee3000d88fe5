#pragma once

#include <string_view>

#include "app/ui/ui.hpp"

namespace hanpan::ui {

/// Draws a panel, with a heading if one is given, and returns the room inside.
Rect panel(Canvas& canvas, Rect box, std::string_view heading = {});

/// Dims the whole window and draws a panel of that size in its middle, whose inside it returns. What lies under it
/// should have been drawn inert.
Rect dialog(Ui& ui, Vec2 size, Vec2 off_centre = {});

/// Shows a key at the right end of `box`, and returns the width that it took.
float key_cap(Canvas& canvas, Rect box, Key key, bool is_on_light = false);

/// The ring that shows where the keyboard is.
void focus_ring(Canvas& canvas, Rect box, float radius = theme::radius);

/// Gold if it is the main action. It shows its key. Returns whether it was pressed.
bool button(Ui& ui, Rect box, std::string_view label, const Behaviour& behaviour = {});

/// A button that is on or off. Returns whether it was pressed.
bool toggle(Ui& ui, Rect box, std::string_view label, bool is_on, const Behaviour& behaviour = {});

struct Stepping {
    std::string why_not;       ///< With this it only shows its value.
    std::string help;          ///< The tip while it has the focus.
    std::string why_not_down;  ///< These dim one arrow.
    std::string why_not_up;
};

/// A value between two arrows. Returns -1 or 1 if one was pressed, and otherwise 0.
int stepper(Ui& ui, Rect box, std::string_view value, const Stepping& stepping = {});

/// An id for a control that never moves.
std::string id_at(Rect box);

}  // namespace hanpan::ui

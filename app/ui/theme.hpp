#pragma once

#include <array>

#include "app/ui/color.hpp"
#include "engine/core/seat.hpp"

namespace hanpan::ui::theme {

constexpr Color night = rgb(0x161a23);  ///< The background.
constexpr Color well = rgb(0x11141b);   ///< Sunk into a panel.
constexpr Color panel = rgb(0x222836);
constexpr Color raised = rgb(0x323a4e);  ///< A button on a panel.
constexpr Color paper = rgb(0xfaf3e3);   ///< Cards, and bright text.
constexpr Color ink = rgb(0x23262f);     ///< Text on paper or gold.
constexpr Color pencil = rgb(0x62656e);  ///< Second-rank text on paper.
constexpr Color mute = rgb(0xa3acbe);    ///< Second-rank text on anything dark.
constexpr Color gold = rgb(0xffc247);    ///< The main action, and whose turn it is.
constexpr Color good = rgb(0x5fd99a);
constexpr Color bad = rgb(0xff8080);
constexpr Color felt = rgb(0x1d5c38);
constexpr Color white = rgb(0xffffff);
constexpr Color black = rgb(0x000000);

/// These differ in lightness as well as hue, so that they stay apart for colour-blind players. Even so, a seat is never
/// told by its colour alone: see seat_mark().
constexpr Color seat_color(Seat seat) {
    constexpr std::array<Color, max_seats> colors{rgb(0xff7338), rgb(0x90c6ff), rgb(0x21b683), rgb(0xc17cf5),
                                                  rgb(0xe6e060), rgb(0xff87b5), rgb(0x1cefe0), rgb(0xf7ffff)};
    return colors[seat.index()];
}

/// Text sizes. Each size in use costs a glyph atlas, so keep to these.
constexpr float tiny = 12;
constexpr float small = 14;
constexpr float body = 16;
constexpr float large = 19;
constexpr float heading = 24;
constexpr float title = 32;
constexpr float huge = 46;

constexpr float radius = 12;
constexpr float gap = 12;
constexpr float button_height = 52;

}  // namespace hanpan::ui::theme

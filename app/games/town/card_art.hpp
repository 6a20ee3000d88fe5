#pragma once

#include <optional>
#include <string>

#include "app/ui/ui.hpp"
#include "engine/town/cards.hpp"

namespace hanpan::town {

constexpr float card_radius = 11;
/// The size at which a card is meant to be seen.
constexpr ui::Vec2 card_size{184, 150};

ui::Color color_of(Colour colour);
/// Tells a colour by shape: an arrow for red, two people for blue, one for green and a crown for purple.
void draw_sign(ui::Canvas& canvas, Colour colour, ui::Vec2 centre, float radius);

/// The drawing of a card or a landmark.
std::string picture_of(Named auto ware) {
    return std::string("town/art/").append(name_of(ware));
}

/// A card's face at any size. The taller it is, the more it says.
void draw_card(ui::Ui& ui, Card card, ui::Rect box);
/// "3 left" in the corner of a card that has been drawn.
void draw_copies(ui::Ui& ui, int copies, ui::Rect card);
/// A seat's mark and how many it owns, in the opposite corner to the card's numbers.
void draw_owned(ui::Canvas& canvas, Seat owner, int copies, ui::Rect card);

void draw_landmark(ui::Ui& ui, Landmark landmark, ui::Rect box, bool is_built);

/// Lies over what cannot be chosen.
void draw_dimmed(ui::Canvas& canvas, ui::Rect card);
/// Goes round what the main action is about.
void draw_picked(ui::Canvas& canvas, ui::Rect card);

/// Everything about a card or a landmark that is pointed at.
struct Note {
    ui::Rect beside;
    ui::Color color;
    std::string title;
    std::string effect;
    std::string facts;
    std::string why_not;
    std::optional<Colour> colour;  ///< A landmark has none.
};

Note note_on(const text::Catalogue& say, Card card, ui::Rect beside);
Note note_on(const text::Catalogue& say, Landmark landmark, ui::Rect beside);
/// Above or below its card, and inside `room`.
void draw_note(ui::Canvas& canvas, const Note& note, ui::Rect room);

}  // namespace hanpan::town

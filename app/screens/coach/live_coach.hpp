#pragma once

#include "app/games/game_view.hpp"
#include "engine/review/review.hpp"

/// What the coach adds to the story's column during a game. Each cuts the room that it takes off the box it is given.
namespace hanpan::screens {

/// Each side's chance to win at `version`, and its trail. A low box gets only the figures.
void draw_live_chance(ui::Ui& ui, ui::Rect& box, const games::Table& table, const Review* review, std::int64_t version);

/// The button, in place of the `heading`, and what the coach said, in `story`. Returns whether a hint was asked for.
bool draw_hint(ui::Ui& ui, ui::Rect heading, ui::Rect& story, const games::Hint& hint);

}  // namespace hanpan::screens

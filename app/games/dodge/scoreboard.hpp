#pragma once

#include "app/games/dodge/best_runs.hpp"
#include "app/games/dodge/controls.hpp"
#include "app/games/dodge/field.hpp"
#include "app/games/table.hpp"

/// The words and figures on and around the field. Those that take `side` cut their room from it.
namespace hanpan::dodge {

/// Above the field: the time, the wave, and the timers of the team's items, what a player who is down waits for, or
/// that the round is paused.
void draw_status(const Field& field, games::Table& table, ui::Rect strip);

/// On the floor of the field: the countdown and each wave's number.
/// Returns the places that it writes on.
std::vector<ui::Rect> draw_headline(const Field& field, const games::Table& table);

/// What the team plays for. `best` is the time of this computer's longest run of the kind.
void draw_aim(ui::Ui& ui, ui::Rect& side, const State& state, std::optional<Tick> best);
void draw_team(ui::Canvas& canvas, ui::Rect& side, const State& state, const games::Table& table);
void draw_keys(ui::Ui& ui, ui::Rect& side, const Controls& controls);
/// `place` is that of the run to mark, from 1.
void draw_best_runs(ui::Ui& ui, ui::Rect& side, std::span<const Run> runs, std::optional<int> place);

/// "Normal, with bots"
std::string league_name(const text::Catalogue& say, League league);

}  // namespace hanpan::dodge

#pragma once

#include "app/cli/table_facts.hpp"
#include "engine/review/review.hpp"

namespace hanpan::cli {

/// The story's line for an event, with its player's name before it.
std::string spell(const text::Voice& voice, const text::Line& line);

/// What the window's result shows beside the winner: the turning points, luck and choices, and the box score.
void tell_review(const TableFacts& table, const Review& review);

}  // namespace hanpan::cli

#pragma once

#include <span>
#include <string>

#include "app/screens/app.hpp"
#include "engine/core/rules.hpp"

/// The tables that the window opens.
namespace hanpan::screens {

/// Who takes the seats beside the player's own.
enum class Company { bots, hot_seat, guests };

net::TablePlan usual_plan(const App& app, const Rules& game, Company company);

/// Seats as `--players` lists them: each "human", "open" or a bot's level. Throws BadSetup.
std::vector<net::SeatPlan> listed_seats(const App& app, std::span<const std::string> players);

/// What the person at this computer's `number`th seat is called until they say otherwise.
std::string local_player_name(const App& app, int number);

}  // namespace hanpan::screens

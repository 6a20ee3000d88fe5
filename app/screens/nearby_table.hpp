#pragma once

#include <vector>

#include "app/ui/ui.hpp"
#include "net/own_seats.hpp"
#include "net/table_finder.hpp"
#include "net/visit.hpp"

/// A friend's table, as the home and join screens offer it.
namespace hanpan::screens {

/// Those with open seats come first.
std::vector<net::FoundTable> nearby_tables(const net::TableFinder& finder);

/// Whose it is, what is played there, and whether there is room: two lines.
void describe_table(ui::Ui& ui, ui::Rect box, const net::FoundTable& table);

/// What going there to play comes to: a seat that was left, a new one, or a place in line.
std::string offer_at(const ui::Ui& ui, const net::FoundTable& table, const net::OwnSeats& own);

net::Visit visit_to(const net::FoundTable& table, bool watches = false);

}  // namespace hanpan::screens

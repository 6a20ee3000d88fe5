#include "app/screens/party.hpp"

#include <algorithm>

#include "app/text/grammar.hpp"

namespace hanpan::screens {

bool Party::is_ready() const {
    return std::ranges::any_of(welcome.seats, [this](Seat seat) {
        return seat.index() < std::ssize(roster.seats) && roster.seats[seat.index()].ready;
    });
}

std::string Party::others(bool are_ready) const {
    std::vector<std::string> names;
    for (const Seat seat : every_seat(static_cast<int>(roster.seats.size()))) {
        const net::Occupant& occupant = roster.seats[seat.index()];
        if (occupant.kind != net::SeatKind::human || occupant.ready != are_ready || !occupant.online) continue;
        if (!welcome.seats.contains(seat)) names.push_back(occupant.name);
    }
    return text::listed(names);
}

}  // namespace hanpan::screens

#include "net/own_seats.hpp"

#include <algorithm>

#include "net/save/ticket.hpp"

namespace hanpan::net {

OwnSeats::OwnSeats(const std::filesystem::path& archive) {
    for (const Archive::Entry& entry : Archive(archive).tickets()) {
        if (const auto ticket = read_ticket(entry.file)) tickets_.push_back(*ticket);
    }
}

bool OwnSeats::has_one_at(const FoundTable& table) const {
    return table.playing && std::ranges::any_of(tickets_, [&](const Welcome& ticket) {
               return ticket.table == table.table && ticket.game == table.game;
           });
}

}  // namespace hanpan::net

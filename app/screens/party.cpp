#include "app/screens/party.hpp"

#include <algorithm>

#include "net/table_options.hpp"

namespace hanpan::screens {
namespace {

Options read_options(Options usual, const json::Value& chosen) {
    try {
        usual.set_all(chosen);
    } catch (const BadSetup& error) {
        throw json::Error(error.what());
    }
    return usual;
}

}  // namespace

Options Party::options() const {
    return read_options(game->usual_options(), roster.options);
}

Options Party::table_options() const {
    return read_options(Options(net::table_options()), roster.table_options);
}

bool Party::is_ready() const {
    return std::ranges::any_of(seats(),
                               [this](Seat seat) { return welcome.seats.contains(seat) && occupant(seat).ready; });
}

std::vector<std::string> Party::others(bool are_ready) const {
    std::vector<std::string> names;
    for (const Seat seat : seats()) {
        const net::Occupant& other = occupant(seat);
        if (other.kind != net::SeatKind::human || other.ready != are_ready || !other.online) continue;
        if (!welcome.seats.contains(seat)) names.push_back(other.name);
    }
    return names;
}

std::string Party::waiting_note(const text::Catalogue& say) const {
    const std::vector<std::string> awaited = others(false);
    if (awaited.empty()) return {};
    return say(awaited.size() == 1 ? "lobby.waiting_for" : "lobby.waiting_for_many",
               {{"who", text::Name{awaited[0]}}, {"n", awaited.size()}});
}

}  // namespace hanpan::screens

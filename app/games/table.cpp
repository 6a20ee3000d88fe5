#include "app/games/table.hpp"

#include "app/text/table_talk.hpp"
#include "engine/core/dice.hpp"

namespace hanpan::games {

bool Table::has_coach() const {
    return text::has_coach(roster());
}

std::string Table::title(Seat seat) const {
    if (seat.index() >= std::ssize(roster().seats)) return {};
    const net::Occupant& occupant = roster().seats[seat.index()];
    if (text::is_played_by_bot(occupant)) return text::name_with_kind(voice(), roster(), seat);
    if (occupant.kind == net::SeatKind::human && !occupant.online)
        return voice().say(occupant.stand_in ? "table.stand_in" : "table.away", {{"who", name(seat)}});
    return is_mine(seat) && !is_hot_seat() ? voice().say("table.you", {{"who", name(seat)}}) : name(seat).text;
}

std::uint64_t Table::seed(std::int64_t version) const {
    std::uint64_t seed = SeededDice(welcome().match).next() + version;
    for (const char letter : welcome().table) seed = SeededDice(seed + static_cast<unsigned char>(letter)).next();
    return seed;
}

}  // namespace hanpan::games

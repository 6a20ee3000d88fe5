#include "app/games/marble/recap.hpp"

#include <utility>

#include "app/games/marble/story.hpp"
#include "engine/marble/board.hpp"

namespace hanpan::marble {
namespace {

Why debt_at(Tile tile) {
    if (board().for_sale.contains(tile)) return Why::toll;
    return board()[tile].kind == Kind::tax ? Why::tax : Why::fate;
}

}  // namespace

void Recap::note(const Event& event, Seat mover, const State& state) {
    std::vector<Event>& turn = turns_.at(mover.index());
    if (std::exchange(mover_, mover) != mover) turn.clear();
    turn.push_back(event);
    if (const auto* broke = std::get_if<WentBankrupt>(&event); broke != nullptr && state.players.has(broke->seat)) {
        // Only a Fate card asks for money out of turn.
        ruins_.at(broke->seat.index()) = broke->seat == mover ? debt_at(state.players[mover].tile) : Why::fate;
    }
}

std::optional<text::Line> Recap::last_turn(const text::Voice& voice, const State& state, Seat seat) const {
    if (mover_ == seat && state.turn == seat) return std::nullopt;
    std::optional<text::Line> weightiest;
    for (const Event& event : turns_.at(seat.index())) {
        std::optional<text::Line> line = Story::tell(voice, event);
        if (line && line->seat == seat && (!weightiest || line->weight >= weightiest->weight)) weightiest = line;
    }
    return weightiest;
}

std::string Recap::ruin(const text::Catalogue& say, const State& state, Seat seat) const {
    const std::optional<Why> why = ruins_.at(seat.index());
    return why ? say.word("marble.ruin", *why, {{"tile", title(say, state.players[seat].tile)}}) : "";
}

}  // namespace hanpan::marble

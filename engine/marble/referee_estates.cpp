#include "engine/marble/referee.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

void Referee::land_on_estate() {
    const std::optional<Seat> owner = state_.estates.owner(here());
    if (!owner || owner == state_.turn) {
        if (state_.estates.level(here()) == Building::manor) return offer(Phase::keep, Build{Building::keep});
        return offer_building();
    }
    if (!state_.are_rivals(*owner, state_.turn)) return finish_move();
    if (!state_.mover().cards.contains(Card::waiver)) return charge_toll();
    state_.phase = Phase::waiver;
}

void Referee::charge_toll() {
    charge(state_.estates.owner(here()), toll(state_, here()), Why::toll);
}

void Referee::offer_building() {
    offer(Phase::build, Build{above(state_.estates.level(here()))});
}

void Referee::offer_takeover() {
    const TileSet exposed = state_.rival_tiles(state_.turn) - guarded_from(state_, state_.turn);
    if (!exposed.contains(here())) return finish_move();
    offer(Phase::takeover, TakeOver{});
}

void Referee::offer_raise() {
    offer_any<Raise>(Phase::start, state_.estates.of(state_.turn));
}

void Referee::offer_festival() {
    const TileSet own = state_.estates.of(state_.turn);
    if (own.is_single()) return carry_out(Host{own.first()});
    offer_any<Host>(Phase::festival, own);
}

void Referee::carry_out(Build build) {
    build_up(here(), build.level);
    if (!ends_game()) finish_move();
}

void Referee::carry_out(Raise raise) {
    build_up(raise.tile, above(state_.estates.level(raise.tile)));
    finish_move();
}

void Referee::carry_out(TakeOver) {
    take_over(here());
    if (!ends_game()) offer_building();
}

void Referee::carry_out(Host host) {
    state_.festival = host.tile;
    events_.emplace_back(Hosted{state_.turn, host.tile});
    finish_move();
}

void Referee::build_up(Tile tile, Building level) {
    const Coins cost = cost_to_build(state_, tile, level);
    pay(state_.turn, bank, cost, Why::build);
    events_.emplace_back(Built{state_.turn, tile, state_.estates.level(tile), level, cost});
    state_.estates.give(tile, state_.turn, level);
}

void Referee::take_over(Tile tile) {
    const Seat owner = *state_.estates.owner(tile);
    const Building level = state_.estates.level(tile);
    pay(state_.turn, owner, takeover_price(state_, tile), Why::takeover);
    release(tile);
    state_.estates.give(tile, state_.turn, level);
    events_.emplace_back(TookOver{state_.turn, owner, tile, level});
}

void Referee::release(Tile tile) {
    state_.estates.free(tile);
    if (state_.festival == tile) state_.festival.reset();
}

/// A threat is news when it arises, and again when its tile comes within reach.
void Referee::warn_of_threats_since(const Estates& before) {
    for (const Seat seat : state_.players.seats()) {
        const TileSet winning = winning_tiles(state_, seat);
        if (winning.empty() || !state_.speaks_for_team(seat)) continue;

        State earlier = state_;
        earlier.estates = before;
        const TileSet guarded = guarded_from(state_, seat);
        const TileSet exposed = guarded_from(earlier, seat) - guarded;
        for (const Tile tile : winning - (winning_tiles(earlier, seat) - exposed)) {
            const Way way = *winning_way(state_.team_tiles(seat) | TileSet{tile});
            events_.emplace_back(Warned{seat, tile, way, guarded.contains(tile)});
        }
    }
}

}  // namespace hanpan::marble

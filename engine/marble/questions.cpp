#include "engine/marble/marble.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

using Objection = std::optional<Refusal>;

/// Says what speaks against each action of the seat that is asked.
class Objector {
public:
    Objector(const State& state, Seat seat) : state_(state), player_(state.players[seat]), seat_(seat) {}

    Objection operator()(Roll) const { return unless_in(Phase::roll); }
    Objection operator()(Cover) const { return unless_in(Phase::cover); }

    Objection operator()(Pass) const {
        const bool must_answer = is(Phase::roll) || is(Phase::festival) || is(Phase::sell) || is(Phase::over);
        return must_answer ? Objection{Refusal::not_now} : std::nullopt;
    }

    Objection operator()(Build build) const {
        if (!is(Phase::build) && !is(Phase::keep)) return Refusal::not_now;
        return against_building(player_.tile, build.level);
    }

    Objection operator()(Raise raise) const {
        if (!is(Phase::start)) return Refusal::not_now;
        if (!owns(raise.tile)) return Refusal::not_yours;
        return against_building(raise.tile, above(state_.estates.level(raise.tile)));
    }

    Objection operator()(TakeOver) const {
        if (!is(Phase::takeover)) return Refusal::not_now;
        return against_paying(takeover_price(state_, player_.tile));
    }

    Objection operator()(Host host) const { return unless_own_in(Phase::festival, host.tile); }
    Objection operator()(Sell sell) const { return unless_own_in(Phase::sell, sell.tile); }

    Objection operator()(Travel travel) const {
        if (!is(Phase::roll) || player_.tile != portal_tile) return Refusal::not_now;
        if (travel.tile == portal_tile) return Refusal::already_there;
        return against_paying(board().portal_fare);
    }

    Objection operator()(Stake stake) const {
        if (!is(Phase::shrine)) return Refusal::not_now;
        const bool is_whole = stake.coins.count() % board().stake_step.count() == 0;
        if (stake.coins <= Coins{} || stake.coins > board().wage || !is_whole) return Refusal::bad_stake;
        return against_paying(stake.coins);
    }

    Objection operator()(Ferry) const {
        if (!may_leave_island()) return Refusal::not_now;
        return against_paying(board().ferry_fare);
    }

    Objection operator()(Use use) const {
        const bool fits = use.card == Card::escape ? may_leave_island() : use.card == Card::waiver && is(Phase::waiver);
        if (!fits) return Refusal::not_now;
        if (!player_.cards.contains(use.card)) return Refusal::no_card;
        return std::nullopt;
    }

    Objection operator()(Attack attack) const {
        if (!is(Phase::attack)) return Refusal::not_now;
        const bool is_exposed = (state_.rival_tiles(seat_) - guarded_from(state_, seat_)).contains(attack.tile);
        const Fortune fortune = face_of(*state_.attack).fortune;
        const bool has_nothing_to_lose =
            fortune == Fortune::lower && state_.estates.level(attack.tile) == Building::land;
        if (!is_exposed || has_nothing_to_lose) return Refusal::no_target;
        return fortune == Fortune::seize ? against_paying(takeover_price(state_, attack.tile)) : std::nullopt;
    }

private:
    bool is(Phase phase) const { return state_.phase == phase; }
    bool owns(Tile tile) const { return state_.estates.of(seat_).contains(tile); }
    bool may_leave_island() const { return is(Phase::roll) && player_.is_stranded(); }

    Objection unless_in(Phase phase) const { return is(phase) ? std::nullopt : Objection{Refusal::not_now}; }

    Objection unless_own_in(Phase phase, Tile tile) const {
        if (!is(phase)) return Refusal::not_now;
        return owns(tile) ? std::nullopt : Objection{Refusal::not_yours};
    }

    Objection against_paying(Coins price) const {
        return player_.coins >= price ? std::nullopt : Objection{Refusal::too_poor};
    }

    Objection against_building(Tile tile, Building level) const {
        const Building on_a_town = is(Phase::keep) ? Building::keep : Building::manor;
        const Building highest = board().wonders.contains(tile) ? Building::land : on_a_town;
        if (level <= state_.estates.level(tile) || level > highest) return Refusal::cannot_build;
        if (level == Building::manor && !player_.lapped) return Refusal::needs_lap;
        return against_paying(cost_to_build(state_, tile, level));
    }

    const State& state_;
    const Player& player_;
    Seat seat_;
};

template <class OnTile>
void add_each(std::vector<Action>& actions, TileSet tiles) {
    for (const Tile tile : tiles) actions.emplace_back(OnTile{tile});
}

void add_ways_to_move(const Player& player, std::vector<Action>& actions) {
    actions.emplace_back(Roll{});
    if (player.is_stranded()) actions.insert(actions.end(), {Ferry{}, Use{Card::escape}});
    if (player.tile == portal_tile) add_each<Travel>(actions, every_tile);
}

void add_stakes(std::vector<Action>& actions) {
    for (Coins stake = board().stake_step; stake <= board().wage; stake += board().stake_step) {
        actions.emplace_back(Stake{stake});
    }
}

}  // namespace

void Marble::candidates(const State& state, Seat seat, std::vector<Action>& actions) {
    const TileSet own = state.estates.of(seat);
    switch (state.phase) {
    case Phase::roll: add_ways_to_move(state.players[seat], actions); return;
    case Phase::festival: add_each<Host>(actions, own); return;
    case Phase::sell: add_each<Sell>(actions, own); return;
    case Phase::over: return;
    case Phase::build:
        for (const Building level : {Building::land, Building::cottage, Building::manor}) {
            actions.emplace_back(Build{level});
        }
        break;
    case Phase::keep: actions.emplace_back(Build{Building::keep}); break;
    case Phase::waiver: actions.emplace_back(Use{Card::waiver}); break;
    case Phase::takeover: actions.emplace_back(TakeOver{}); break;
    case Phase::start: add_each<Raise>(actions, own); break;
    case Phase::shrine: add_stakes(actions); break;
    case Phase::attack: add_each<Attack>(actions, state.rival_tiles(seat)); break;
    case Phase::cover: actions.emplace_back(Cover{}); break;
    }
    actions.emplace_back(Pass{});
}

std::optional<Refusal> Marble::refusal(const State& state, Seat seat, const Action& action) {
    if (seat != state.asked()) return Refusal::not_your_turn;
    return std::visit(Objector(state, seat), action);
}

}  // namespace hanpan::marble

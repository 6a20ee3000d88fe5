#include "engine/town/forecast.hpp"

#include <algorithm>

#include "engine/town/income.hpp"

namespace hanpan::town {
namespace {

/// Throws 3, 4, 3, 4, so that two dice make their average.
class AverageDice final : public Dice {
public:
    int draw(int count) override { return count / 2 - ++thrown_ % 2; }

private:
    int thrown_ = 0;
};

Seat richest_rival(const State& state) {
    return std::ranges::max(state.rivals(), {}, [&](Seat rival) { return state.players[rival].coins; });
}

}  // namespace

int highest_total_of(const Player& player) {
    if (!player.has(Landmark::station)) return pips;
    return player.has(Landmark::pier) ? highest_total : 2 * pips;
}

Coins cost_to_finish(const Player& player, Deck deck) {
    Coins cost;
    for (const Landmark landmark : landmarks_in(deck)) cost += player.has(landmark) ? Coins{0} : cost_of(landmark);
    return cost;
}

Forecast forecast(State state, Seat thrower, int total) {
    thread_local Events events;
    events.clear();
    AverageDice dice;
    state.turn = thrower;
    pay_out(state, total, dice, events);
    if (state.thrower().has(Card::studio) && face_of(Card::studio).acts_on(total)) {
        pay_studio(state, richest_rival(state), events);
    }

    Forecast result;
    result.gain.resize(state.players.size());
    result.unpaid.resize(state.players.size());
    for (const Event& event : events) {
        if (const auto* paid = std::get_if<Paid>(&event)) {
            if (paid->from) result.gain[*paid->from] -= paid->coins;
            if (paid->to) result.gain[*paid->to] += paid->coins;
        } else if (const auto* forgiven = std::get_if<Forgiven>(&event)) {
            result.unpaid[forgiven->to] += forgiven->unpaid;
        }
    }
    return result;
}

void Prospect::add(const Prospect& other, double weight) {
    for (std::size_t i = 0; i < coins.size(); ++i) coins[i] += other.coins[i] * weight;
}

double Prospect::edge(Seat seat, int seats) const {
    double rivals = 0;
    for (const Seat other : every_seat(seats)) rivals += other == seat ? 0 : (*this)[other];
    return (*this)[seat] - rivals / (seats - 1);
}

Odds::Odds(const State& state, Seat thrower)
    : thrower_(thrower), seats_(state.players.count()), landmarks_(state.players[thrower].landmarks) {
    for (int total = 1; total <= highest_total_of(state.players[thrower]); ++total) {
        const Forecast paid = forecast(state, thrower, total);
        for (const Seat seat : every_seat(seats_)) by_total_.at(total).coins.at(seat.index()) = paid.gain[seat].count();
    }
    if (landmarks_.contains(Landmark::fair)) another_turn_ = turn();
}

Prospect Odds::standing(Throw dice, bool added) const {
    Prospect prospect = by_total_.at(dice.total() + (added ? pier_adds : 0));
    if (dice.is_double()) prospect.add(another_turn_, 1);
    return prospect;
}

Prospect Odds::throwing(int dice, bool may_throw_again) const {
    const Prospect second_throw = may_throw_again ? best_throw(false) : Prospect{};
    Prospect average;
    const auto weigh = [&](Throw thrown, double chance) {
        Prospect best = standing(thrown, false);
        if (landmarks_.contains(Landmark::pier) && thrown.total() >= pier_adds_from) {
            best = better(best, standing(thrown, true));
        }
        average.add(may_throw_again ? better(best, second_throw) : best, chance);
    };
    for (std::uint8_t first = 1; first <= pips; ++first) {
        if (dice == 1) weigh({first}, 1.0 / pips);
        for (std::uint8_t second = first; dice == 2 && second <= pips; ++second) {
            weigh({first, second}, (first == second ? 1.0 : 2.0) / (pips * pips));
        }
    }
    return average;
}

Prospect Odds::of(const State& state, const Action& action) const {
    if (const auto* roll = std::get_if<Roll>(&action))
        return throwing(roll->dice, landmarks_.contains(Landmark::tower));
    if (const auto* reroll = std::get_if<Reroll>(&action)) return throwing(reroll->dice, false);
    return standing(state.dice, std::holds_alternative<Add>(action));
}

const Prospect& Odds::better(const Prospect& one, const Prospect& other) const {
    return other.edge(thrower_, seats_) > one.edge(thrower_, seats_) ? other : one;
}

Prospect Odds::best_throw(bool may_throw_again) const {
    const Prospect one_die = throwing(1, may_throw_again);
    return landmarks_.contains(Landmark::station) ? better(one_die, throwing(2, may_throw_again)) : one_die;
}

}  // namespace hanpan::town

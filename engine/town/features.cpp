#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/odds.hpp"
#include "engine/town/forecast.hpp"
#include "engine/town/income.hpp"
#include "engine/town/judge.hpp"

// Any change here needs new weights: see docs/bots.md.
namespace hanpan::town {
namespace {

using ByTotal = std::array<float, highest_total + 1>;
/// With one die, and with two.
using ByDice = std::array<float, 2>;

/// What a throw pays on average, if one that pays less than `floor` is thrown again for that much.
ByDice mean_of(const ByTotal& pays, bool may_add, float floor = 0) {
    ByDice mean{};
    for (int total = 1; total <= pips; ++total) mean[0] += std::max(pays[total], floor) / pips;
    for (int total = 2; total <= 2 * pips; ++total) {
        const float added = may_add && total >= pier_adds_from ? pays[total + pier_adds] : 0;
        mean[1] += std::max({pays[total], added, floor}) * chance_to_throw(total);
    }
    return mean;
}

/// Rough, since it stands for many turns with purses unknown. The network learns what it is off by.
float usual_yield(Card card, const Player& owner, int rivals) {
    constexpr float payable = 0.6F;
    const CardFace& face = face_of(card);
    if (!works(card, owner)) return 0;
    switch (face.power) {
    case Power::trawl: return owner.cards[card] * (pips + 1);
    case Power::halve: return rivals;
    case Power::swap: return 1;
    case Power::pick: return face.coins.count() * payable;
    case Power::plain: break;
    }
    if (face.is_purple()) return face.coins.count() * rivals * (face.counts() ? 2 : payable);
    return claim_of(card, owner).sum().count();
}

/// What a town yields on a throw.
struct Yields {
    ByDice own{};   ///< Its own.
    ByDice blue{};  ///< A rival's, from the bank.
    ByDice red{};   ///< A rival's, from that rival.
    float jackpot = 0;

    Yields() = default;
    Yields(const Player& town, int rivals) {
        EnumMap<Colour, ByTotal> pays;
        for (const Card card : every<Card>) {
            if (!town.has(card)) continue;
            const CardFace& face = face_of(card);
            const float yield = usual_yield(card, town, rivals);
            for (int total = face.on[0]; total <= face.on[1]; ++total) pays[face.colour][total] += yield;
        }
        ByTotal mine = pays[Colour::blue];
        for (int total = 1; total <= highest_total; ++total) {
            mine[total] += pays[Colour::green][total] + pays[Colour::purple][total];
        }
        blue = mean_of(pays[Colour::blue], false);
        red = mean_of(pays[Colour::red], false);
        own = mean_of(mine, town.has(Landmark::pier));
        if (town.has(Landmark::tower)) own = mean_of(mine, town.has(Landmark::pier), std::ranges::max(own));
        if (town.has(Landmark::fair)) own[1] *= pips / (pips - 1.F);
        jackpot = std::ranges::max(mine);
    }
};

/// A search changes one town at a time, so each seat's last yields are remembered.
const Yields& yields_of(const State& state, Seat seat) {
    struct Memo {
        Cards cards;
        EnumSet<Landmark> landmarks;
        int rivals = 0;
        Yields yields;
    };
    thread_local std::array<Memo, most_players> memos;
    Memo& memo = memos[seat.index()];
    const Player& town = state.players[seat];
    const int rivals = state.players.count() - 1;
    if (memo.cards != town.cards || memo.landmarks != town.landmarks || memo.rivals != rivals) {
        memo = {town.cards, town.landmarks, rivals, Yields(town, rivals)};
    }
    return memo.yields;
}

/// Everybody's place in the race to the last landmark.
class Race {
public:
    explicit Race(const State& state) : state_(state) {
        ByDice all_red{};
        for (const Seat seat : state.players.seats()) {
            const Yields& yields = *(runners_[seat.index()].yields = &yields_of(state, seat));
            all_red = {all_red[0] + yields.red[0], all_red[1] + yields.red[1]};
        }
        std::array<int, 2> throwers{};
        for (const Seat seat : state.players.seats()) {
            Runner& runner = runners_[seat.index()];
            const auto loss = [&](int dice) { return (all_red[dice] - runner.yields->red[dice]) * collected; };
            const auto gain = [&](int dice) { return runner.yields->own[dice] - loss(dice); };
            runner.dice = state.players[seat].has(Landmark::station) && gain(1) > gain(0) ? 1 : 0;
            runner.loss = loss(runner.dice);
            ++throwers[runner.dice];
        }
        for (const Seat seat : state.players.seats()) pace(seat, throwers);
    }

    void tell_standing(Seat seat, Features& features) const {
        const Runner& runner = runners_[seat.index()];
        const Yields& yields = *runner.yields;
        const float coins = state_.players[seat].coins.count();
        float leader = std::numeric_limits<float>::max();
        for (const Seat rival : state_.players.seats()) {
            if (rival != seat) leader = std::min(leader, runners_[rival.index()].rounds);
        }
        features.add({std::clamp((leader - runner.rounds) / std::sqrt(leader + runner.rounds), -3.F, 3.F) / 2,
                      std::min(coins, 60.F) / 20,
                      std::min(coins, 20.F) / 20,
                      std::min(coins, 8.F) / 8,
                      std::min(coins, 3.F) / 3,
                      runner.lacking / 50,
                      std::sqrt(runner.lacking) / 4,
                      runner.lacking == 0 ? 1.F : 0.F,
                      runner.unbuilt / 3,
                      runner.unbuilt == 1 ? 1.F : 0.F,
                      std::sqrt(yields.own[0]) / 2,
                      std::sqrt(yields.own[1]) / 2,
                      std::sqrt(std::max(yields.own[0], yields.own[1])) / 2,
                      yields.blue[0] / 2,
                      yields.blue[1] / 2,
                      yields.red[0],
                      yields.red[1],
                      std::sqrt(yields.jackpot) / 4,
                      static_cast<float>(runner.dice),
                      runner.loss,
                      std::sqrt(runner.income) / 2,
                      runner.income / 10,
                      std::sqrt(runner.rounds) / 2,
                      2 / (1 + runner.rounds),
                      runner.wait,
                      seat == state_.turn ? 1.F : 0.F});
    }

private:
    static constexpr float collected = 0.6F;  ///< Of what red cards ask for.

    struct Runner {
        const Yields* yields = nullptr;
        int dice = 0;  ///< Index into ByDice.
        float loss = 0;
        float income = 0;  ///< In a round.
        float lacking = 0;
        float unbuilt = 0;
        float wait = 0;  ///< The part of a round until their turn.
        float rounds = 0;
    };

    void pace(Seat seat, std::array<int, 2> throwers) {
        constexpr float least_income = 0.5F;
        Runner& runner = runners_[seat.index()];
        const Player& player = state_.players[seat];
        const int seats = state_.players.count();
        --throwers[runner.dice];
        float income = runner.yields->own[runner.dice] - runner.loss;
        for (const int dice : {0, 1}) {
            income += throwers[dice] * (runner.yields->blue[dice] + runner.yields->red[dice] * collected);
        }
        runner.income = std::max(income, 0.F) + least_income;
        runner.lacking = std::max(0, (cost_to_finish(player, state_.deck) - player.coins).count());
        runner.unbuilt = std::max<int>(0, std::ssize(landmarks_in(state_.deck)) - player.landmarks.size());
        runner.wait = static_cast<float>((seat.index() - state_.turn.index() + seats) % seats) / seats;
        runner.rounds = std::max(runner.unbuilt, runner.lacking / runner.income) + runner.wait;
    }

    const State& state_;
    std::array<Runner, most_players> runners_;
};

}  // namespace

Picture picture_of(const State& state) {
    const Race race(state);
    Picture picture(state.players.count());
    for (const Seat seat : state.players.seats()) {
        const Player& player = state.players[seat];
        Features& features = picture.add_side({seat});
        features.add_one_of(state.players.count(), 2, most_players);
        features.add(state.market == Market::all ? 0.F : 1.F);
        race.tell_standing(seat, features);
        for (const Card card : cards_in(state.deck)) features.add(player.cards[card] / 2.F);
        for (const Landmark landmark : landmarks_in(state.deck)) features.add(player.has(landmark) ? 1.F : 0.F);
    }
    return picture;
}

}  // namespace hanpan::town

#include "engine/football/habits.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace hanpan::football {
namespace {

/// How often two calls are the same card, for a coach with no habits and for one with little else.
constexpr float varied = 0.15F;
constexpr float set_in_ways = 0.45F;
/// So many pairs of different calls are imagined at the start, so that one repeat proves little.
constexpr float benefit_of_doubt = 12;

void count_in(std::span<std::uint8_t> counts, std::size_t place) {
    ++counts[place];
    if (std::accumulate(counts.begin(), counts.end(), 0) < Habits::memory) return;
    for (std::uint8_t& count : counts) count /= 2;
}

}  // namespace

void Habits::note(Card card) {
    if (plays.contains(card)) count_in(offense, plays.place_of(card));
    if (defense_cards.contains(card)) count_in(defense, defense_cards.place_of(card));
}

EnumMap<Card, float> Habits::foretell(CardGroup cards) const {
    int calls = 0;
    int like_pairs = 0;
    for (Card card : cards) {
        calls += count_of(card);
        like_pairs += count_of(card) * (count_of(card) - 1);
    }
    const float sameness = like_pairs / (calls * (calls - 1) + benefit_of_doubt);
    const float belief = std::clamp((sameness - varied) / (set_in_ways - varied), 0.F, 1.F);
    EnumMap<Card, float> shares;
    for (Card card : cards) shares[card] = belief * count_of(card) / (calls + 1);
    return shares;
}

}  // namespace hanpan::football

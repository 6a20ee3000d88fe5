#include "engine/football/bots.hpp"

#include "engine/football/game_plan.hpp"
#include "engine/football/playbook.hpp"
#include "engine/football/situation.hpp"

namespace hanpan::football {
namespace {

CardGroup cards_to_outguess_with(const State& view, Seat seat) {
    return seat == view.offense ? plays : defense_cards;
}

Card draw_by_share(const GamePlan& shares, CardGroup cards, Dice& whim) {
    double total = 0;
    for (Card card : cards) total += shares[card];
    double left = whim.fraction() * total;
    for (Card card : cards) {
        if ((left -= shares[card]) < 0) return card;
    }
    return cards.last;
}

/// Favours the plan's main cards, then steers away from the kinds of card that are already offered.
void fill_from_plan(Suggestions& offered, std::size_t wanted, const State& view, Seat seat, Dice& whim) {
    constexpr float least_share = 1e-9F;
    constexpr float same_family = 0.15F;
    const CardGroup cards = cards_to_outguess_with(view, seat);
    const auto& families = playbook().families;
    GamePlan shares = game_plan(view);
    for (Card card : cards) shares[card] = shares[card] * shares[card] + least_share;
    while (offered.size() < wanted) {
        const Card drawn = draw_by_share(shares, cards, whim);
        offered.push_back(drawn);
        shares[drawn] = 0;
        for (Card card : cards) shares[card] *= families[card] == families[drawn] ? same_family : 1;
    }
}

}  // namespace

Action bot_action(const State& view, Seat seat, Level level, Dice& whim) {
    if (level != Level::easy && should_take_timeout(view, seat) && !view.timed_out[seat]) return CallTimeout{};
    if (const auto card = seat == view.offense ? situational_call(view) : std::nullopt) return Call{*card};
    const CardGroup cards = cards_to_outguess_with(view, seat);
    if (level == Level::easy) return Call{cards[whim.draw(static_cast<int>(cards.size()))]};
    return Call{draw_by_share(game_plan(view), cards, whim)};
}

Suggestions suggestions(const State& view, Seat seat, Dice& whim) {
    Suggestions offered;
    const auto call = seat == view.offense ? situational_call(view) : std::nullopt;
    if (call) offered.push_back(*call);
    if (!view.is_snap()) {
        for (Card card : cards_for(view, seat)) {
            if (card != call) offered.push_back(card);
        }
        return offered;
    }
    const bool is_fourth_down = seat == view.offense && view.phase == Phase::play && view.down == last_down;
    const bool also_offers_kick = is_fourth_down && call != Card::punt && call != Card::field_goal;
    fill_from_plan(offered, also_offers_kick ? 2 : 3, view, seat, whim);
    if (also_offers_kick) offered.push_back(better_kick(view));
    return offered;
}

}  // namespace hanpan::football

#include "engine/football/bots.hpp"

#include <cmath>
#include <tuple>

#include "engine/football/best_play.hpp"
#include "engine/football/clock.hpp"
#include "engine/football/playbook.hpp"
#include "engine/football/situation.hpp"

namespace hanpan::football {
namespace {

CardGroup cards_to_outguess_with(const State& view, Seat seat) {
    return seat == view.offense ? plays : defense_cards;
}

Card draw_by_share(const GamePlan& shares, CardGroup cards, Dice& whim) {
    double left = whim.fraction() * total_of(shares, cards);
    Card drawn = cards.first;
    for (Card card : cards) {
        if (shares[card] > 0 && left >= 0) drawn = card;
        left -= shares[card];
    }
    return drawn;
}

/// The game plan, blurred, and pulled towards the cards that this coach has called before.
GamePlan beginners_plan(const State& view, Seat seat) {
    constexpr float sharpness = 0.1F;
    GamePlan shares = game_plan(view);
    for (Card card : cards_to_outguess_with(view, seat)) {
        shares[card] = std::pow(shares[card], sharpness) * (1 + view.habits[seat].count_of(card));
    }
    return shares;
}

bool is_too_timid_to_go(const State& view) {
    return view.phase == Phase::play && view.down == last_down && view.quarter < overtime &&
           !needs_time(view, view.offense) && !wins_by_kneeling(view);
}

Action by_rules_of_thumb(const State& view, Seat seat, Level level, Dice& whim) {
    if (level != Level::easy && should_take_timeout(view, seat) && !view.timed_out[seat]) return CallTimeout{};
    if (level == Level::easy && seat == view.offense && is_too_timid_to_go(view)) return Call{better_kick(view)};
    if (const auto card = seat == view.offense ? situational_call(view) : std::nullopt) return Call{*card};
    const GamePlan shares = level == Level::easy ? beginners_plan(view, seat) : game_plan(view);
    return Call{draw_by_share(shares, cards_to_outguess_with(view, seat), whim)};
}

/// The best card of the group that is not on offer yet, and of a kind that is not, if it can be.
Card next_best(const Advice& advice, CardGroup cards, const Suggestions& offered) {
    const auto& families = playbook().families;
    const auto merit = [&](Card card) {
        const bool is_new_kind =
            std::ranges::none_of(offered, [&](Card other) { return families[other] == families[card]; });
        const bool is_open = advice.weighed.contains(card) && !offered.contains(card);
        return std::tuple(is_open, is_new_kind, advice.shares[card], advice.chance[card]);
    };
    return *std::ranges::max_element(cards, {}, merit);
}

}  // namespace

Action bot_action(const State& view, Seat seat, Level level, Dice& whim) {
    if (level != Level::hard) return by_rules_of_thumb(view, seat, level, whim);
    if (timeout_pays(view, seat)) return CallTimeout{};
    return Call{draw_by_share(advise(view, seat).shares, cards_for(view, seat), whim)};
}

Suggestions suggestions(const State& view, Seat seat, Dice& whim) {
    const Advice advice = advise(view, seat);
    Suggestions offered{draw_by_share(advice.shares, cards_for(view, seat), whim)};
    // In a game that is all but won every call is worth the same, and the matrix may hit on a spike.
    if (offered[0] == Card::spike && view.quarter >= 4 && view.lead_of(seat) > Points{})
        offered[0] = draw_by_share(game_plan(view), plays, whim);
    const auto offer_from = [&](CardGroup cards) { offered.push_back(next_best(advice, cards, offered)); };
    if (!view.is_snap()) {
        offer_from(cards_for(view, seat));
        return offered;
    }
    const CardGroup cards = cards_to_outguess_with(view, seat);
    const bool is_fourth_down = seat == view.offense && view.phase == Phase::play && view.down == last_down;
    offer_from(cards);
    offer_from(is_fourth_down && !fourth_down_kicks.contains(offered[0]) ? fourth_down_kicks : cards);
    return offered;
}

}  // namespace hanpan::football

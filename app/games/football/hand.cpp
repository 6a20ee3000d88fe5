#include "app/games/football/hand.hpp"

#include <algorithm>
#include <vector>

#include "app/games/football/story.hpp"
#include "engine/football/odds.hpp"
#include "engine/football/playbook.hpp"
#include "engine/football/situation.hpp"

namespace hanpan::football {
namespace {

Card another_kind(CardGroup cards, const Suggestions& dealt, Dice& whim) {
    const auto& families = playbook().families;
    std::vector<Card> others(cards.begin(), cards.end());
    std::erase_if(others, [&](Card card) {
        return std::ranges::any_of(dealt, [&](Card held) { return families[held] == families[card]; });
    });
    return whim.one_of(others);
}

Card kick_for(const State& view) {
    return throws_good_from(field_goal_length(view.ball)) * 2 > pair_throws ? Card::field_goal : Card::punt;
}

}  // namespace

Hand coached_hand(const State& view, Seat seat, Dice& whim) {
    // The cards go with the timeout that is advised, or a kneel might lie beside it.
    const bool wants_timeout = timeout_pays(view, seat);
    Hand hand(seat, suggestions(wants_timeout ? after_timeout(view, seat) : view, seat, whim), wants_timeout);
    hand.forecast.emplace(view, seat);
    return hand;
}

Hand plain_hand(const State& view, Seat seat, Dice& whim) {
    Suggestions dealt{std::get<Call>(bot_action(view, seat, Level::easy, whim)).card};
    if (!view.is_snap()) {
        const auto [usual, bold] = cards_for(view, seat);
        dealt.push_back(dealt[0] == usual ? bold : usual);
        return {seat, dealt, false};
    }
    const bool has_ball = seat == view.offense;
    const bool lacks_kick =
        has_ball && view.phase == Phase::play && view.down == last_down && !fourth_down_kicks.contains(dealt[0]);
    const CardGroup cards = has_ball ? plays : defense_cards;
    dealt.push_back(another_kind(cards, dealt, whim));
    dealt.push_back(lacks_kick ? kick_for(view) : another_kind(cards, dealt, whim));
    return {seat, dealt, false};
}

Suggestions guided_cards(const State& view, Card advised) {
    // A guide speaks of both kicks, so both must be there.
    if (view.down == last_down && plays.contains(advised)) return {advised, Card::punt, Card::field_goal};
    Suggestions dealt{advised};
    constexpr std::array short_plays{Card::slant, Card::power, Card::screen};
    constexpr std::array plain_defenses{Card::nickel, Card::run_blitz, Card::four_three};
    for (const Card card : plays.contains(advised) ? short_plays : plain_defenses) {
        if (card != advised && !dealt.full()) dealt.push_back(card);
    }
    return dealt;
}

void Hand::highlight(Card card) {
    if (!cards_.contains(card)) cards_[cards_.size() - 1] = card;
    highlighted_ = card;
    wants_timeout = false;
}

void Hand::hide_choice() {
    cards_ = dealt_;
    highlighted_.reset();
}

std::string caption_of(const text::Catalogue& say, const Hand& hand, const State& view) {
    const Card card = hand.highlighted();
    if (hand.wants_timeout) return say("football.hand.why.timeout");
    if (card == Card::kneel && wins_by_kneeling(view)) return say("football.hand.why.kneel_to_win");
    const bool is_for_clock = playbook().families[card] == Family::clock;
    if (is_for_clock && card == hand.cards()[0]) return say.word("football.hand.why", card);
    if (is_for_clock || !view.is_snap() || fourth_down_kicks.contains(card)) return say.word("football.about", card);
    if (!hand.forecast) return down_and_distance(say, view);
    return say(plays.contains(card) ? "football.hand.suggested" : "football.hand.suggested.defense");
}

ui::Key key_of(Card card) {
    using enum ui::Key;
    // clang-format off
    constexpr EnumMap<Card, ui::Key> keys{{
        z, x, c, v, b,
        a, s, d, f, g, q, w, e, r,
        n4, n5, n6, n7,
        y, u, o, p, h, j, k, l, n, m,
    }};
    // clang-format on
    return keys[card];
}

}  // namespace hanpan::football

#pragma once

#include "app/games/football/forecast.hpp"
#include "app/ui/input.hpp"
#include "engine/football/bots.hpp"

namespace hanpan::football {

/// The three places in front of one coach, and which of them is highlighted.
class Hand {
public:
    Hand(Seat owner, const Suggestions& dealt, bool advises_timeout)
        : seat(owner), wants_timeout(advises_timeout), dealt_(dealt), cards_(dealt) {}

    const Suggestions& cards() const { return cards_; }
    Card highlighted() const { return highlighted_.value_or(cards_[0]); }
    const Forecast* odds() const { return forecast ? &*forecast : nullptr; }

    /// A card that is not in the hand takes its last place.
    void highlight(Card card);
    void redeal(const Suggestions& cards) { cards_ = dealt_ = cards; }
    /// As it was dealt, so that it tells nothing of what was picked.
    void hide_choice();

    Seat seat;
    bool wants_timeout;                ///< Whether Enter takes a timeout rather than calls the highlighted card.
    std::optional<Forecast> forecast;  ///< Nothing while the coach is off.

private:
    Suggestions dealt_;
    Suggestions cards_;
    std::optional<Card> highlighted_;
};

/// The coach's three cards, with their odds. It takes some milliseconds.
Hand coached_hand(const State& view, Seat seat, Dice& whim);

/// With the coach off: what a beginner might call, and two other kinds of card by lot. Fourth down has a kick and a
/// play.
Hand plain_hand(const State& view, Seat seat, Dice& whim);
/// The guide's card, and others that can end as its story needs: a long pass never gains three yards.
Suggestions guided_cards(const State& view, Card advised);

/// The line over a hand. A play for the clock looks like a blunder, so when one is suggested this gives the reason.
std::string caption_of(const text::Catalogue& say, const Hand& hand, const State& view);

/// The card's own key: the offense's lie under the left hand and the defense's under the right. Kickoffs and tries are
/// no secret, and have none.
ui::Key key_of(Card card);

}  // namespace hanpan::football

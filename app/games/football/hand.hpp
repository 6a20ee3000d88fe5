#pragma once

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

    /// A card that is not in the hand takes its last place.
    void highlight(Card card);
    /// As it was dealt, so that it tells nothing of what was picked.
    void hide_choice();

    Seat seat;
    bool wants_timeout;  ///< Whether Enter takes a timeout rather than calls the highlighted card.

private:
    Suggestions dealt_;
    Suggestions cards_;
    std::optional<Card> highlighted_;
};

/// The card's own key: the offense's lie under the left hand and the defense's under the right. Kickoffs and tries are
/// no secret, and have none.
ui::Key key_of(Card card);

}  // namespace hanpan::football

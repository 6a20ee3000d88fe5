#include "app/games/football/hand.hpp"

namespace hanpan::football {

void Hand::highlight(Card card) {
    if (!cards_.contains(card)) cards_[cards_.size() - 1] = card;
    highlighted_ = card;
    wants_timeout = false;
}

void Hand::hide_choice() {
    cards_ = dealt_;
    highlighted_.reset();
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

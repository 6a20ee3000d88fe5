#pragma once

#include <optional>

#include "app/games/stage.hpp"
#include "app/ui/ui.hpp"
#include "engine/core/coins.hpp"

namespace hanpan::games {

/// A gold coin, with a number on it if one is given.
void draw_coin(ui::Canvas& canvas, ui::Vec2 centre, float radius, std::optional<Coins> worth = {});

/// How far the middle of a flight lies off the straight line. It bows inwards, so that it stays in the window.
ui::Vec2 bow_of(ui::Vec2 from, ui::Vec2 to, ui::Vec2 window_middle);

/// Coins on their way from payer to payee.
///
///     flight_.stage(stage, paid, 5, [this](Seat seat) -> Coins& { return shown.players[seat].coins; });
///     ...
///     if (const Payment* paid = flight_.payment()) flight_.draw(ui, place_of(paid->from), place_of(paid->to));
class CoinFlight {
public:
    /// Flies `pieces` coins. The payer's total falls as they leave, and the payee's rises as they land.
    void stage(Stage& stage, const Payment& payment, int pieces, const std::function<Coins&(Seat)>& total_of);

    /// Null unless coins are in the air.
    const Payment* payment() const { return payment_ ? &*payment_ : nullptr; }
    /// With reduced motion nothing flies, and the sum is shown at both ends.
    void draw(ui::Ui& ui, ui::Vec2 from, ui::Vec2 to) const;

private:
    std::optional<Payment> payment_;
    int pieces_ = 0;
    float time_ = 0;
};

}  // namespace hanpan::games

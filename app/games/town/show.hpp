#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "app/dice/tray.hpp"
#include "app/games/coin_art.hpp"
#include "app/games/town/layout.hpp"
#include "app/ui/ui.hpp"
#include "engine/town/events.hpp"

namespace hanpan::town {

/// Everything on the table that moves: the dice, the card that is acting, coins, and cards that change hands. Its steps
/// bring `shown` along, so that no figure changes before the reason for it has been seen.
class Show {
public:
    explicit Show(State& shown) : shown_(shown) {}

    /// `move` is all the events of the action that this is one of.
    void stage(games::Stage& stage, const Event& event, std::span<const Event> move, std::uint64_t seed);
    /// A move has been shown. If its dice were not, as for a latecomer, this lays them down.
    void rest();

    bool is_running() const { return is_running_; }

    void draw_dice(ui::Ui& ui, ui::Rect felt) const;
    /// Over the rest of the table.
    void draw_motion(ui::Ui& ui, const Layout& layout) const;

private:
    using Ware = std::variant<Card, Landmark>;

    /// A card or a landmark on its way to a player, from another or from its place on the table.
    struct Delivery {
        Ware ware;
        Purse from;
        Seat to;
    };

    void stage_throw(games::Stage& stage, const Throw& thrown, ui::Color color, std::uint64_t seed);
    void stage_payment(games::Stage& stage, const Paid& paid, std::span<const Event> move);
    void stage_light(games::Stage& stage, Ware ware);
    void stage_deliveries(games::Stage& stage, std::vector<Delivery> deliveries, ui::Sound sound);
    void draw_lit(ui::Ui& ui, const Layout& layout) const;

    State& shown_;
    bool is_running_ = false;

    dice::Tray tray_{{260, 150}, 50};
    Throw on_felt_;              ///< The turn's own dice, even while the Trawlers' lie in their place.
    std::optional<Event> said_;  ///< What the caption under the dice tells of.

    std::optional<Ware> last_staged_light_;
    std::optional<Ware> lit_;
    float glow_ = 0;
    games::CoinFlight coins_;
    std::vector<Delivery> deliveries_;
    float delivered_ = 0;
};

}  // namespace hanpan::town

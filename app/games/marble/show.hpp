#pragma once

#include <optional>

#include "app/dice/tray.hpp"
#include "app/games/coin_art.hpp"
#include "app/games/marble/board_art.hpp"
#include "app/text/storyteller.hpp"
#include "engine/marble/events.hpp"

namespace hanpan::marble {

/// Acts out events: dice, hops, coins, cards and warnings. It brings the position on the screen along as it goes.
class Show {
public:
    explicit Show(State& shown) : shown_(shown) {}

    void stage(games::Stage& stage, const Event& event, std::uint64_t seed);

    const std::optional<Hop>& hop() const { return hop_; }
    const std::optional<Growth>& growth() const { return growth_; }
    /// Where something last happened.
    Tile spotlight() const { return spotlight_.value_or(shown_.mover().tile); }
    void turn_to_mover() { spotlight_.reset(); }

    /// Above the board and the plates.
    void draw(ui::Ui& ui, const Layout& layout, const text::Voice& voice) const;

    bool has_banner() const { return banner_.has_value(); }

private:
    void add(games::Stage& stage, const Rolled& rolled);
    void add(games::Stage& stage, const Wagered& wagered);
    void add(games::Stage& stage, const Moved& moved);
    void add(games::Stage& stage, const Paid& paid);
    void add(games::Stage& stage, const Built& built);
    void add(games::Stage& stage, const TookOver& took);
    void add(games::Stage& stage, const Sold& sold);
    void add(games::Stage& stage, const Struck& struck);
    void add(games::Stage& stage, const Hosted& hosted);
    void add(games::Stage& stage, const Drew& drew);
    void add(games::Stage& stage, const Used& used);
    void add(games::Stage& stage, const OnIsland& island);
    void add(games::Stage& stage, const WentBankrupt& broke);
    void add(games::Stage& stage, const Warned& warned);
    void add(games::Stage& stage, const RoundBegan& began);

    void add_hop(games::Stage& stage, Hop hop, float seconds);
    void add_change(games::Stage& stage, Tile tile, Seat owner, Building level, ui::Sound sound);
    void add_growth(games::Stage& stage, Tile tile);
    void add_banner(games::Stage& stage, const Event& news, float seconds);
    void clear(Tile tile);
    void draw_banner(ui::Ui& ui, ui::Vec2 centre, const text::Voice& voice) const;

    State& shown_;
    std::uint64_t seed_ = 0;
    dice::Tray tray_{{300, 150}, 48};
    games::CoinFlight coins_;
    std::optional<Hop> hop_;
    std::optional<Growth> growth_;
    std::optional<Card> card_;
    std::optional<Event> banner_;
    float time_ = 0;  ///< Of the card or the banner.
    std::optional<Tile> spotlight_;
};

}  // namespace hanpan::marble

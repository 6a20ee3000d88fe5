#pragma once

#include <optional>
#include <vector>

#include "app/ui/geometry.hpp"
#include "engine/town/market.hpp"

namespace hanpan::town {

struct Pile {
    Card card;
    ui::Rect box;
};

/// Where everything on the table goes.
struct Layout {
    Layout(ui::Rect window, const State& state);

    ui::Rect plate(Seat seat) const;
    ui::Rect place_of(Landmark landmark) const;
    /// Nothing if the market does not show that card.
    std::optional<ui::Rect> place_of(Card card) const;

    ui::Rect board;
    ui::Rect plates;
    ui::Rect floor;  ///< The market, or whatever is open in its place.
    ui::Rect home;   ///< One player's chart and landmarks.
    ui::Rect chart;
    ui::Rect aim;  ///< The line over the landmarks.
    ui::Rect landmarks;
    ui::Rect felt;
    ui::Rect side;  ///< The story and the buttons.
    std::vector<Pile> market;
    std::optional<ui::Rect> spare;  ///< What the market leaves of its last row, if it always does.

private:
    void lay_out_market(const State& state);

    int seats_;
    Deck deck_;
};

/// The cards of that shelf that there is a copy of.
std::vector<Card> kinds_of(const Cards& cards, Shelf shelf = Shelf::any);

/// A pile for each card that there is a copy of, as large as they all fit in `room`.
std::vector<Pile> spread_out(const Cards& cards, ui::Rect room);

}  // namespace hanpan::town

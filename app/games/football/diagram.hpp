#pragma once

#include "app/games/football/route.hpp"
#include "engine/football/cards.hpp"

namespace hanpan::football {

/// Where eleven players stand. An offense lists its quarterback, or kicker, first.
using Formation = std::array<ui::Vec2, 11>;

/// Ground that a defense covers.
struct Zone {
    ui::Vec2 centre;
    ui::Vec2 radii;
};

/// A card as a coach would chalk it, from assets/football/diagrams.json. Each route starts where a player stands.
struct Diagram {
    Formation players;
    Route route;  ///< The ball carrier's, the receiver's or the kick's. A defense has none.
    std::vector<Route> others;
    std::vector<Zone> zones;
    bool has_posts = false;
};

const Diagram& diagram_of(Card card);
Formation formation_named(std::string_view name);

void draw_diagram(ui::Canvas& canvas, ui::Rect box, Card card);

/// The X that stands for a defender.
void draw_cross(ui::Canvas& canvas, ui::Vec2 centre, float reach, float width, ui::Color color);

}  // namespace hanpan::football

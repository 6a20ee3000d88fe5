#pragma once

#include <deque>
#include <vector>

#include "app/games/dodge/controls.hpp"
#include "app/games/dodge/field.hpp"
#include "app/games/table.hpp"

namespace hanpan::dodge {

/// What lingers on the field for a moment: the balls' trails, and the bursts of hits and pickups.
class Traces {
public:
    /// Call once a frame, with the time that has been played.
    void follow(const Prediction& prediction, Seconds now);
    void burst(ui::Vec2 in_field, ui::Color color);
    bool has_bursts() const { return !bursts_.empty(); }

    void draw_trails(const Field& field) const;
    void draw_bursts(const Field& field) const;
    /// For reduced motion: in place of each burst, a ring that only fades.
    void draw_spots(const Field& field) const;

private:
    struct Mark {
        ui::Vec2 at;
        Seconds made;
        ui::Color color;
    };

    Seconds now_{};
    std::array<std::deque<Mark>, max_seats> trails_;
    std::deque<Mark> bursts_;
};

void draw_ball(const Field& field, Seat seat, ui::Vec2 centre, bool is_mine);

/// Each player's ball and name, or a marker where they fell. This computer's own lie on top.
void draw_balls(const Field& field, const Prediction& prediction, const games::Table& table);
/// A name that would meet another, a ball, or a place that is `taken`, is left out. The player's own come first.
/// Where a computer is shared, its balls begin with their keys for names.
void draw_names(const Field& field, const Prediction& prediction, const games::Table& table, const Controls& controls,
                std::vector<ui::Rect> taken);

/// The cores of this computer's balls, which no bullet may hide.
void draw_own_cores(const Field& field, const Prediction& prediction, const games::Table& table);

}  // namespace hanpan::dodge

#pragma once

#include "app/games/football/choreography.hpp"
#include "app/text/storyteller.hpp"

namespace hanpan::football {

constexpr ui::Color grass = ui::rgb(0x2f8a4f);
constexpr ui::Color scrimmage_blue = ui::rgb(0x6cc8ff);

/// A seat's colour, but deep enough for its own players and its mark to stand out on.
constexpr ui::Color ground_of(Seat seat) {
    return ui::rgb(seat == Seat{0} ? 0x8f3418 : 0x1f5596);
}

/// Where a spot so many yards from seat 0's goal line lies on a field in that box.
float x_of_spot(ui::Rect field, float yards);

/// A side that has scored throws its arms up, and jumps as `time` runs from 0 to 1.
struct Cheer {
    Seat seat;
    float time = 0;
};

/// The field in a box. Seat 0 always defends the left end.
class Field {
public:
    Field(ui::Canvas& canvas, ui::Rect box);

    void draw_turf(const text::Voice& voice) const;
    /// The lines, the routes, both sides and the ball.
    void draw_play(const Choreography& play, float time, std::optional<Cheer> cheer = {}) const;
    /// A tag on the gold line, which points the way that the offense is going.
    void name_line_to_gain(const Choreography& play, std::string_view name) const;
    /// A tag on the near sideline.
    void name_aim(std::string_view aim) const;

    /// `yards` from seat 0's goal line, and `across` from the middle.
    ui::Vec2 at(float yards, float across) const;

private:
    static constexpr float half_width = 26.67F;

    ui::Vec2 at(const Choreography& play, ui::Vec2 place) const;

    void draw_markings() const;
    void draw_end_zone(Seat seat, const std::string& name) const;

    // field_play.cpp
    void draw_chalk(const Choreography& play) const;
    void draw_trail(const Choreography& play, float time) const;
    void draw_players(const Choreography& play, float time, std::optional<Cheer> cheer) const;
    ui::Vec2 ball_on_screen(const Choreography& play, float time) const;
    void draw_ball(const Choreography& play, float time) const;

    ui::Canvas& canvas_;
    ui::Rect box_;
    ui::Rect grass_;
};

/// The ball itself, `length` from tip to tip.
void draw_football(ui::Canvas& canvas, ui::Vec2 centre, float length);

}  // namespace hanpan::football

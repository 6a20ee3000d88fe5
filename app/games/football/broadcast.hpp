#pragma once

#include "app/dice/tray.hpp"
#include "app/games/football/field.hpp"
#include "app/text/storyteller.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::football {

/// Shows events on the field: the cards meet, the dice roll, the ball moves, and a banner names the result. Until the
/// last die rests, nothing that it draws or plays depends on how they fall.
class Broadcast {
public:
    /// `before` is the position that the event's move was made in, and `events` are all of that move's.
    void stage(const Event& event, const State& before, const Events& events, std::uint64_t seed, games::Stage& stage);
    /// Clears the field for the next question.
    void end();

    /// The play on the field, while one is being shown.
    const std::optional<Choreography>& play() const { return play_; }
    float play_time() const { return play_time_; }
    /// While the banner of a score is up.
    std::optional<Cheer> cheer() const;

    /// The latest throw, which may still be rolling.
    const std::optional<Event>& latest_throw() const { return latest_throw_; }
    bool is_latest_read() const { return is_latest_read_; }
    /// The latest snap, kick, return or loose ball whose dice have been read.
    const std::optional<Event>& last_roll() const { return last_roll_; }
    /// The card that a seat has turned over in the play being shown.
    std::optional<Card> revealed(Seat seat) const { return revealed_[seat]; }

    /// The cards, the dice and the banner, over the field.
    void draw(ui::Ui& ui, ui::Rect field, const text::Voice& voice) const;

private:
    void stage_call(const Event& event, const State& before, Card offense, std::optional<Card> defense,
                    games::Stage& stage);
    void stage_throw(const Event& event, std::uint64_t seed, games::Stage& stage);
    void stage_motion(const auto& event, games::Stage& stage);
    void stage_banner(const Event& event, games::Stage& stage);

    // broadcast_art.cpp
    void draw_meeting(ui::Ui& ui, ui::Rect field) const;
    void draw_banner(ui::Ui& ui, ui::Rect field, const text::Voice& voice) const;

    std::optional<Choreography> play_;
    float play_time_ = 0;
    PerSide<std::optional<Card>> revealed_{std::nullopt, std::nullopt};
    float meeting_time_ = 1;
    dice::Tray tray_{{720, 350}, 58};
    float dice_opacity_ = 0;
    std::optional<Event> latest_throw_;
    bool is_latest_read_ = false;
    std::optional<Event> last_roll_;
    std::optional<Event> banner_;
    float banner_time_ = 1;
};

/// The sound of how an event came out.
std::optional<ui::Sound> sound_of(const Event& event);

}  // namespace hanpan::football

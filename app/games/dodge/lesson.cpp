// Five short drills, and then one real wave. A drill that goes wrong begins again.
#include "app/games/dodge/drills.hpp"
#include "app/games/dodge/prediction.hpp"
#include "app/games/dodge/teaching.hpp"
#include "engine/dodge/dodge.hpp"

namespace hanpan::dodge {
namespace {

using games::companion;
using games::learner;

/// What a drill has led to stays in sight for this long.
constexpr Tick last_look = seconds(1);
/// Then the guide shows how without being asked, so that nobody is stuck.
constexpr int most_idle_tries = 1;

/// The keys that lead most nearly straight to a place.
Input towards(Point from, Point to) {
    const auto way = [](Length apart) -> std::int8_t { return apart > units(10) ? 1 : apart < -units(10) ? -1 : 0; };
    return {{way(to.x - from.x), way(to.y - from.y)}};
}

/// It keeps no time of its own. The view dates the keys that are held, and the round is played up to each date.
class DodgeLesson final : public games::Lesson {
public:
    DodgeLesson() { set_up(); }

    Awaits awaits() const override { return awaits_; }
    float progress() const override { return static_cast<float>(at_) / drills().size(); }

    std::string line() const override {
        if (awaits_ == Awaits::nothing) return "won";
        if (awaits_ == Awaits::steering) return std::string(drill().line) + ".task";
        return std::string(setback_.empty() ? drill().line : setback_);
    }

    std::string speech(const text::Voice& voice) const override {
        return voice.say.word("dodge.guide", line(),
                              {{"friend", voice.name(companion)},
                               {"shield", shield_time / ticks_per_second},
                               {"item", item_time / ticks_per_second},
                               {"wave", wave_time / ticks_per_second},
                               {"boss", boss_wave}});
    }

    std::optional<games::Pointing> pointing(const games::Parts& parts) const override {
        if (awaits_ != Awaits::reading) return std::nullopt;
        const ui::Rect field = parts.at("field");
        const float scale = field.w / in_units(field_size.x);
        const ui::Vec2 size = in_units(drill().subject_size) * scale;
        const ui::Vec2 centre = field.corner() + in_units(drill().subject) * scale;
        return games::Pointing{ui::Rect::around(centre, size.x, size.y), drill().side};
    }

    json::Value advice() const override { return is_showing_how_ ? as_json(example()) : json::Value(); }

    /// The guide shows a drill from its start, since by now it may be too late to save.
    void go_on() override {
        if (awaits_ == Awaits::nothing || done_at_) return;
        if (awaits_ == Awaits::steering && !is_showing_how_) {
            set_up();
            is_showing_how_ = true;
        }
        awaits_ = Awaits::steering;
    }

    /// The keys of the tick under way may still change, so that tick is played with the next.
    void hold(std::int64_t tick, Input held) override {
        if (awaits_ != Awaits::steering) return;
        Events events;
        while (state_.tick + 1 < tick && !state_.is_over()) play_a_tick(events);
        held_ = held;
        if (held != Input{} && !is_showing_how_) idle_tries_ = 0;

        if (!done_at_) {
            if (state_.is_over()) return begin_again("hit");
            if (drill().is_done(state_, events)) done_at_ = state_.tick + last_look;
            if (!done_at_ && drill().is_a_fetch && state_.items.empty()) return begin_again("missed");
        }
        // A round that the view saw end would count among the best runs.
        if (!state_.is_over()) publish({.view = as_json(state_), .events = as_json(events)}, false);
        if (done_at_ && tick >= *done_at_) pass_drill();
    }

private:
    const Drill& drill() const { return drills()[at_]; }

    Input steering_of(Seat seat) const {
        SeededDice whim(state_.tick);
        return Dodge::steer(state_, seat, Level::normal, whim);
    }

    /// The keys that the guide would hold.
    Input example() const {
        if (!drill().is_a_fetch) return steering_of(learner);
        return state_.items.empty() ? Input{} : towards(state_.players[learner].at, state_.items[0].at);
    }

    /// The guide steers tick by tick, so that a slow window cannot make it miss.
    void play_a_tick(Events& events) {
        const bool has_company = state_.players.has(companion) && state_.players[companion].alive;
        const std::array inputs{is_showing_how_ ? example() : held_, has_company ? steering_of(companion) : Input{}};
        Dodge::tick(state_, std::span(inputs).first(state_.players.size()), dice_, events);
    }

    void set_up() {
        state_ = drill().scene();
        awaits_ = Awaits::reading;
        held_ = {};
        done_at_.reset();
        is_showing_how_ = false;
        publish({.view = as_json(state_), .events = as_json(Events{})}, true);
    }

    void begin_again(std::string_view why) {
        set_up();
        is_showing_how_ = ++idle_tries_ > most_idle_tries;
        setback_ = is_showing_how_ ? "watch" : why;
    }

    void pass_drill() {
        setback_ = {};
        idle_tries_ = 0;
        is_showing_how_ = false;
        awaits_ = Awaits::nothing;
        if (++at_ < drills().size()) set_up();
    }

    std::size_t at_ = 0;
    State state_;
    SeededDice dice_{1};
    Awaits awaits_ = Awaits::reading;
    Input held_;
    std::optional<Tick> done_at_;
    std::string_view setback_;
    int idle_tries_ = 0;  ///< Of this drill, since a key was last held.
    bool is_showing_how_ = false;
};

}  // namespace

std::unique_ptr<games::Lesson> make_lesson() {
    return std::make_unique<DodgeLesson>();
}

}  // namespace hanpan::dodge

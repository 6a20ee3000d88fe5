#include "app/dice/tray.hpp"

#include <algorithm>
#include <utility>

#include "app/dice/die_art.hpp"
#include "app/dice/physics/throw.hpp"
#include "app/ui/easing.hpp"

namespace hanpan::dice {
namespace {

constexpr float fade_in_seconds = 0.07F;
constexpr float still_fade_seconds = 0.15F;

/// Rounder dice ring higher, and no two knocks are quite alike.
ui::Cue clatter(Shape shape, const Knock& knock) {
    const float pitch = 0.8F + 0.025F * static_cast<int>(shape) + 0.07F * std::sin(knock.time * 300);
    return {ui::Sound::dice, 0.15F + 0.85F * knock.strength, pitch};
}

}  // namespace

Tray::Tray(ui::Vec2 floor, float die_size) : floor_(floor / die_size) {}

void Tray::roll(games::Stage& stage, std::vector<Die> dice, std::uint64_t seed) {
    stage.then([this, dice = std::move(dice), seed] {
        lay(dice, seed);
        time_ = 0;
    });
    stage.animate(Throw::seconds, [this, &stage](float t) { play_to(t * Throw::seconds, stage); });
}

void Tray::lay(std::vector<Die> dice, std::uint64_t seed) {
    // The numbers come over the network. A die that cannot exist is left out rather than shown as another.
    std::erase_if(dice, [](const Die& die) { return die.number < 1 || die.number > static_cast<int>(die.shape); });
    dice.resize(std::min(dice.size(), Throw::most_dice));
    dice_ = std::move(dice);
    seed_ = seed;
    time_ = Throw::seconds;
    recording_.reset();
}

int Tray::resting() const {
    const auto rests = [this](const Flight& flight) { return flight.rests <= time_; };
    return static_cast<int>(std::ranges::count_if(recording().flights, rests));
}

void Tray::draw(ui::Canvas& canvas, ui::Rect box, bool is_still) const {
    if (is_empty() || box.w <= 0 || box.h <= 0) return;
    const Throw& made = recording();
    std::vector<Sight> sights;
    for (std::size_t i = 0; i < dice_.size(); ++i) {
        const Flight& flight = made.flights[i];
        const float appears = is_still ? flight.rests : flight.leaves;
        const float opacity = ui::between(time_, appears, appears + (is_still ? still_fade_seconds : fade_in_seconds));
        const float time = is_still ? Throw::seconds : time_;
        if (opacity > 0) sights.push_back({dice_[i].shape, dice_[i].color, flight.at(time), flight.pop(time), opacity});
    }
    draw_dice(canvas, std::move(sights), box.centre(), box.fitted(floor_).w / made.floor.width);
}

const Throw& Tray::recording() const {
    if (!recording_) {
        std::vector<Wanted> wanted;
        wanted.reserve(dice_.size());
        for (const Die& die : dice_) wanted.push_back({die.shape, die.number});
        recording_ = std::make_shared<Throw>(throw_dice(wanted, {floor_.x, floor_.y / std::cos(tilt)}, seed_));
    }
    return *recording_;
}

void Tray::play_to(float time, games::Stage& stage) {
    // After a stall, the knocks that were missed would all sound at once.
    constexpr float latest_knock = 0.1F;
    const float since = std::max(std::exchange(time_, time), time - latest_knock);
    if (time >= Throw::seconds) return;
    for (const Flight& flight : recording().flights) {
        for (const Knock& knock : flight.knocks()) {
            if (knock.time > since && knock.time <= time) stage.sound_now(clatter(flight.shape, knock));
        }
    }
}

}  // namespace hanpan::dice

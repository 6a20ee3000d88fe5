#include "app/dice/physics/throw.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

namespace hanpan::dice {
namespace {

constexpr float pop_seconds = 0.2F;
constexpr float narrowest_lane = 1.7F;
constexpr float widest_lane = 2.1F;
constexpr float side_margin = 0.8F;

/// Where and when one die should come to rest.
struct Aim {
    float lane = 0;  ///< The x of its middle.
    float speed = 0;
    float leaves = 0;
    float rests = 0;
};

/// Moves a whole tumble about the floor, which is the same everywhere and in every direction.
struct Shift {
    glm::quat turn;
    glm::vec3 offset;

    Pose operator()(const Pose& pose) const { return {turn * pose.place + offset, turn * pose.turn}; }
};

Floor with_room_for(std::size_t dice, Floor floor) {
    constexpr float least_depth = 3;
    const float least_width = narrowest_lane * dice + 2 * side_margin;
    const float growth = std::max({1.0F, least_width / floor.width, least_depth / floor.depth});
    return {floor.width * growth, floor.depth * growth};
}

/// The hand is on the right. The leftmost die leaves it first, so none has to pass another.
Aim aim_of(std::size_t die, std::size_t dice, Floor floor) {
    const float gaps = static_cast<float>(dice - 1);
    const float lane_width = std::min(widest_lane, (floor.width - 2 * side_margin) / dice);
    const float run_up = (floor.width - lane_width * gaps) / 2 - side_margin;
    const float beat = std::min(0.16F, 0.36F / std::max(1.0F, gaps));
    return {.lane = lane_width * (die - gaps / 2),
            .speed = std::min(9.0F, 1 + 2.3F * run_up),
            .leaves = beat / 2 * die,
            .rests = Throw::seconds - pop_seconds - beat * (gaps - die)};
}

Shift any_shift(const Tumble& tumble, const Aim& aim, Floor floor, Dice& chance) {
    const glm::quat turn = glm::angleAxis(between(chance, -0.85F, 0.25F), skyward);
    const float spread = std::min(1.5F, floor.depth / 8);
    const glm::vec3 spot{aim.lane + between(chance, -0.25F, 0.25F), between(chance, -spread, spread), 0};
    const glm::vec3 end = turn * tumble.poses.back().place;
    return {turn, spot - glm::vec3{end.x, end.y, 0}};
}

bool reads_upright(const Solid& solid, glm::quat turn) {
    constexpr float cosine_of_25_degrees = 0.906F;
    const int any_number = 1;
    return (turn * solid.symmetry_showing(any_number, turn) * solid.face(any_number).up).y > cosine_of_25_degrees;
}

/// A die comes in over the edge, and stays inside from the moment that it lands.
bool stays_on(Floor floor, const Flight& flight, const Shift& shift) {
    const float radius = solid_of(flight.shape).radius;
    const auto landing = static_cast<std::size_t>(flight.tumble.knocks.front().time / Tumble::step);
    return std::ranges::all_of(std::span{flight.tumble.poses}.subspan(landing), [&](const Pose& pose) {
        const glm::vec3 place = shift(pose).place;
        return std::abs(place.x) + radius <= floor.width / 2 && std::abs(place.y) + radius <= floor.depth / 2;
    });
}

bool keeps_clear_of(const Flight& other, const Flight& flight, const Shift& shift) {
    constexpr float glance = 1.0F / 60;
    const float apart = solid_of(flight.shape).radius + solid_of(other.shape).radius + 0.03F;
    for (int i = 0; flight.leaves + glance * i < flight.rests + glance; ++i) {
        const float time = flight.leaves + glance * i;
        if (glm::distance(shift(flight.at(time)).place, other.at(time).place) < apart) return false;
    }
    return true;
}

/// Looks for a place for the tumble among the dice thrown so far, and moves it there.
bool fit_into(const Throw& so_far, Flight& flight, const Aim& aim, Dice& chance) {
    constexpr int tries = 30;
    for (int i = 0; i < tries; ++i) {
        const Shift shift = any_shift(flight.tumble, aim, so_far.floor, chance);
        const auto is_clear = [&](const Flight& other) { return keeps_clear_of(other, flight, shift); };
        if (reads_upright(solid_of(flight.shape), shift(flight.tumble.poses.back()).turn) &&
            stays_on(so_far.floor, flight, shift) && std::ranges::all_of(so_far.flights, is_clear)) {
            std::ranges::transform(flight.tumble.poses, flight.tumble.poses.begin(), shift);
            return true;
        }
    }
    return false;
}

/// Nothing, if the dice thrown so far seem to leave no way for this one.
std::optional<Flight> next_flight(const Throw& so_far, Shape shape, const Aim& aim, Dice& chance) {
    constexpr int tries = 16;
    constexpr float slowest_tempo = 0.8F;
    constexpr float fastest_tempo = 1.45F;
    for (int i = 0; i < tries; ++i) {
        auto tumble = toss(solid_of(shape), aim.speed, fastest_tempo * (aim.rests - aim.leaves), chance);
        if (!tumble) continue;
        Flight flight{shape, std::move(*tumble), aim.leaves, aim.rests};
        if (flight.tempo() >= slowest_tempo && fit_into(so_far, flight, aim, chance)) return flight;
    }
    return std::nullopt;
}

void paint(Flight& flight, int number) {
    const glm::quat symmetry = solid_of(flight.shape).symmetry_showing(number, flight.tumble.poses.back().turn);
    for (Pose& pose : flight.tumble.poses) pose.turn *= symmetry;
}

}  // namespace

std::vector<Knock> Flight::knocks() const {
    std::vector<Knock> heard = tumble.knocks;
    for (Knock& knock : heard) knock.time = leaves + knock.time / tempo();
    return heard;
}

float Flight::pop(float time) const {
    const float part = (time - rests) / pop_seconds;
    return part > 0 && part < 1 ? std::sin(std::numbers::pi_v<float> * part) : 0;
}

Throw throw_dice(std::span<const Wanted> dice, Floor floor, std::uint64_t seed) {
    if (dice.size() > Throw::most_dice) throw std::invalid_argument("too many dice for one throw");
    if (!std::isfinite(floor.width * floor.depth) || floor.width <= 0 || floor.depth <= 0) {
        throw std::invalid_argument("dice need a floor to land on");
    }
    SeededDice chance{seed};
    Throw made{.floor = with_room_for(dice.size(), floor)};
    while (made.flights.size() < dice.size()) {
        const std::size_t die = made.flights.size();
        if (auto flight = next_flight(made, dice[die].shape, aim_of(die, dice.size(), made.floor), chance)) {
            made.flights.push_back(std::move(*flight));
        } else if (die > 0) {
            made.flights.pop_back();
        }
    }
    for (std::size_t die = 0; die < dice.size(); ++die) paint(made.flights[die], dice[die].number);
    return made;
}

}  // namespace hanpan::dice

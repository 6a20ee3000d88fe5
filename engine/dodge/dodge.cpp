#include "engine/dodge/dodge.hpp"

#include "engine/dodge/announcer.hpp"
#include "engine/dodge/motion.hpp"

namespace hanpan::dodge {
namespace {

Player newcomer(Seat seat, Tick tick) {
    return {.at = starting_place(seat), .safe_until = tick + safe_time};
}

}  // namespace

GameInfo Dodge::info() {
    return {.id = "dodge",
            .fewest_seats = 1,
            .most_seats = max_seats,
            .usual_seats = 4,
            .options = {Option::word("difficulty", Difficulty::normal)}};
}

State Dodge::start(const Setup& setup, Dice&, Events&) {
    State state{.difficulty = setup.options.word<Difficulty>("difficulty")};
    for (Seat seat : every_seat(setup.seats)) state.players.push_back(newcomer(seat, 0));
    return state;
}

std::optional<Outcome> Dodge::outcome(const State& state) {
    return state.is_over() ? std::optional{Outcome{}} : std::nullopt;
}

bool Dodge::is_sound(const State& state) {
    const auto is_sound_player = [](const Player& player) {
        return player.at == kept_inside(player.at) && !(player.alive && player.left);
    };
    return state.players.has(state.last_target) && std::ranges::all_of(state.players, is_sound_player);
}

void Dodge::tick(State& state, std::span<const Input> inputs, Dice& dice, Events& events) {
    if (state.is_over()) return;
    play_out(state, state.players.seats(), inputs, events);
    announce(state, dice);
}

void Dodge::join(State& state, Seat seat, Events& events) {
    Player player = newcomer(seat, state.tick);
    player.alive = !state.is_over();
    if (state.players.has(seat)) {
        state.players[seat] = player;
    } else {
        state.players.push_back(player);
    }
    events.emplace_back(Joined{seat});
}

void Dodge::leave(State& state, Seat seat, Events& events) {
    state.players[seat].alive = false;
    state.players[seat].left = true;
    events.emplace_back(Left{seat});
}

}  // namespace hanpan::dodge

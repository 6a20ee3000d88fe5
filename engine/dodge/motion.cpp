#include "engine/dodge/motion.hpp"

#include "engine/dodge/bullets.hpp"

namespace hanpan::dodge {
namespace {

constexpr Length slantwise_step = straight_step * 707 / 1000;

void begin_wave(State& state, Events& events) {
    if (state.tick >= state.next_wave) {
        ++state.wave;
        state.next_wave = state.tick + wave_time;
    } else if (state.tick != countdown) {
        return;
    }
    events.emplace_back(WaveBegan{state.wave, state.has_boss()});
}

Seats revive_everyone(State& state) {
    Seats revived;
    for (Seat seat : state.players.seats()) {
        Player& player = state.players[seat];
        if (!player.is_down()) continue;
        player.alive = true;
        player.safe_until = state.tick + safe_time;
        revived.push_back(seat);
    }
    state.next_revive.reset();
    return revived;
}

void take(State& state, Seat seat, const Item& item, Events& events) {
    Took took{seat, item.kind, item.at};
    switch (item.kind) {
    case ItemKind::revive:
        took.revived = revive_everyone(state);
        state.players[seat].rescues += static_cast<int>(took.revived.size());
        break;
    case ItemKind::shield: state.shield_until = std::max(state.shield_until, state.tick + shield_time); break;
    case ItemKind::slow:
        if (state.tick >= state.slow_until) state.slow_from = state.tick + notice;
        state.slow_until = state.tick + notice + slow_time;
        break;
    case ItemKind::bomb:
        // Nobody is hit while the blast spreads, so that it works at once for all that it is announced ahead.
        state.blast = Blast{item.at, state.tick + notice};
        state.shield_until = std::max(state.shield_until, state.blast->tick);
        break;
    }
    events.emplace_back(took);
}

void take_items(State& state, Seat seat, Path path, Events& events) {
    state.items.erase_if([&](const Item& item) {
        if (state.tick < item.tick || !touch(path, {item.at, item.at}, ball_radius + item_radius)) return false;
        take(state, seat, item, events);
        return true;
    });
}

}  // namespace

Point starting_place(Seat seat) {
    // The first few are far apart.
    constexpr std::array<int, max_seats> bearings{180, 0, 270, 90, 225, 45, 315, 135};
    return field_centre + along(degrees(bearings.at(seat.index())), units(90));
}

Point kept_inside(Point ball) {
    return {std::clamp(ball.x, ball_radius, field_size.x - ball_radius),
            std::clamp(ball.y, ball_radius, field_size.y - ball_radius)};
}

Point moved(Point ball, Input held, Tick ticks) {
    const auto [right, down] = held.move;
    const Length step = (right != 0 && down != 0 ? slantwise_step : straight_step) / (held.slow ? 2 : 1);
    return kept_inside(ball + Point{step * right, step * down} * ticks);
}

void age_volleys(State& state) {
    if (state.is_slow()) {
        for (Volley& volley : state.volleys) volley.slowed += volley.tick < state.tick ? 1 : 0;
        // Volleys come half as often too, or slow bullets would crowd the field.
        state.next_volley += state.tick % 2;
    }
    if (state.blast && state.blast->tick <= state.tick) {
        state.blast.reset();
        state.volleys.erase_if([&](const Volley& volley) { return volley.tick <= state.tick; });
    }
}

void play_out(State& state, std::span<const Seat> seats, std::span<const Input> inputs, Events& events) {
    ++state.tick;
    begin_wave(state, events);
    age_volleys(state);
    state.volleys.erase_if([&](const Volley& volley) { return is_spent(volley, state.tick); });
    state.items.erase_if([&](const Item& item) { return state.tick >= item.expiry(); });

    for (Player& player : state.players) player.survived += player.alive && state.tick > countdown ? 1 : 0;

    InlineVector<std::pair<Seat, Path>, max_seats> paths;
    for (Seat seat : seats) {
        Player& player = state.players[seat];
        player.held = inputs[seat.index()];
        if (!player.alive) continue;
        const Path path{player.at, moved(player.at, player.held)};
        player.at = path.to;
        paths.push_back({seat, path});
    }
    // Items come first, so that a shield covers everyone in the tick that it is taken, whatever their seats.
    for (const auto& [seat, path] : paths) take_items(state, seat, path, events);

    thread_local std::vector<Bullet> bullets;
    find_bullets(state, bullets);
    for (const auto& [seat, path] : paths) {
        Player& player = state.players[seat];
        if (state.is_safe(player) || !hits(bullets, path)) continue;
        player.alive = false;
        events.emplace_back(Fell{seat, player.at});
    }
}

}  // namespace hanpan::dodge

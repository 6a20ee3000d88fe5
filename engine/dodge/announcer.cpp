#include "engine/dodge/announcer.hpp"

#include <limits>

#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {
namespace {

/// Volleys start this far outside the field, where no ball can be.
constexpr Length outside = units(24);
constexpr Angle downwards = degrees(90);

int power_of(const State& state) {
    constexpr EnumMap<Difficulty, int> first{{0, 2, 8}};
    constexpr EnumMap<Difficulty, int> each_wave{{2, 4, 5}};
    return std::min(most_power, first[state.difficulty] + each_wave[state.difficulty] * (state.wave - 1));
}

Tick rest_after(const Volley& volley) {
    const int usual = seconds(36) / (24 + volley.power + volley.power * volley.power / 40);
    return std::max(1, usual * recipe_of(volley.pattern).rest / 100);
}

/// The place that many hundredths along the edge that faces `inwards`.
Point on_edge(Angle inwards, int hundredths) {
    const Point across{field_size.x * hundredths / 100, field_size.y * hundredths / 100};
    if (inwards == degrees(0)) return {-outside, across.y};
    if (inwards == downwards) return {across.x, -outside};
    if (inwards == degrees(180)) return {field_size.x + outside, across.y};
    return {across.x, field_size.y + outside};
}

std::int64_t squared_clearance(const State& state, Point point) {
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const Player& player : state.players) {
        if (player.alive) least = std::min(least, squared(player.at - point));
    }
    return least;
}

/// The first of some tries that is well clear of every player, or else the clearest.
template <class Try>
auto clear_of_players(const State& state, Try next_try, auto place_of) {
    auto best = next_try();
    const auto clearance = [&](const auto& one) { return squared_clearance(state, place_of(one)); };
    for (int tries = 1; tries < 12 && clearance(best) < squared(units(220)); ++tries) {
        const auto other = next_try();
        if (clearance(other) > clearance(best)) best = other;
    }
    return best;
}

Pattern pick_pattern(const State& state, Dice& dice) {
    // The gaps of two walls might be too far apart to reach both.
    const bool has_wall =
        std::ranges::any_of(state.volleys, [](const Volley& volley) { return recipe_of(volley.pattern).has_gap(); });
    InlineVector<Pattern, count_of<Pattern>> choices;
    for (Pattern pattern : every<Pattern>) {
        const Recipe& recipe = recipe_of(pattern);
        const bool fits = recipe.boss == state.has_boss() && recipe.aimed == (state.aims_left > 0);
        if (fits && recipe.first_wave <= state.wave && !(has_wall && recipe.has_gap())) choices.push_back(pattern);
    }
    return dice.one_of(choices);
}

Seat next_target(const State& state) {
    Seat seat = state.last_target;
    do {
        seat = seat.next(state.players.count());
    } while (!state.players[seat].alive);
    return seat;
}

void announce_volley(State& state, Dice& dice) {
    if (state.aims_left > 0) state.last_target = next_target(state);
    const Volley volley = plan_volley(state, pick_pattern(state, dice), state.players[state.last_target].at, dice);
    state.volleys.push_back(volley);
    // A larger team draws more aimed volleys, so that nobody is left in peace for long.
    state.aims_left = state.aims_left > 0 ? state.aims_left - 1 : 1 + state.alive() / 4;
    state.next_volley = state.tick + rest_after(volley);
}

void announce_item(State& state, ItemKind kind, Dice& dice) {
    const auto anywhere = [&] {
        constexpr int margin = 120;
        const auto within = [&](Length side) {
            return units(margin + dice.draw(side.count() / parts_per_unit - 2 * margin));
        };
        return Point{within(field_size.x), within(field_size.y)};
    };
    state.items.push_back({kind, clear_of_players(state, anywhere, std::identity{}), state.tick + notice});
}

void announce_revive(State& state, Dice& dice) {
    if (std::ranges::none_of(state.players, &Player::is_down)) {
        state.next_revive.reset();
    } else if (!state.next_revive) {
        state.next_revive = state.tick + revive_wait - notice;
    } else if (state.tick >= *state.next_revive && !state.items.full()) {
        announce_item(state, ItemKind::revive, dice);
        state.next_revive = state.tick + revive_wait;
    }
}

}  // namespace

Volley plan_volley(const State& state, Pattern pattern, Point target, Dice& dice) {
    const Recipe& recipe = recipe_of(pattern);
    const auto from_any_edge = [&] {
        const Angle inwards = recipe.boss ? downwards : degrees(90 * dice.draw(4));
        return Volley{pattern, on_edge(inwards, 15 + dice.draw(71)), inwards};
    };
    // A firework starts again where it bursts.
    const auto start_of = [&](const Volley& volley) { return volley.origin + along(volley.heading, recipe.carry); };

    Volley volley = clear_of_players(state, from_any_edge, start_of);
    if (recipe.aimed) volley.heading = heading_of(target - volley.origin);
    volley.tick = state.tick + notice + warning_time;
    volley.power = power_of(state);
    volley.seed = dice.draw(1000);
    return volley;
}

void announce(State& state, Dice& dice) {
    if (state.is_over()) return;
    if (state.tick >= state.next_volley && !state.volleys.full()) announce_volley(state, dice);
    announce_revive(state, dice);
    if (state.tick >= state.next_item && !state.items.full()) {
        announce_item(state, dice.one_of(std::array{ItemKind::shield, ItemKind::slow, ItemKind::bomb}), dice);
        state.next_item = state.tick + seconds(12) + dice.draw(seconds(6));
    }
}

}  // namespace hanpan::dodge

#include "app/games/dodge/drills.hpp"

#include "app/games/turn_lesson.hpp"
#include "engine/dodge/bullets.hpp"
#include "engine/dodge/dodge.hpp"
#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {
namespace {

using enum games::Pointing::Side;

constexpr Point home = spot(320, 440);
constexpr Point far_side = spot(720, 260);

State with_item(ItemKind kind, Point at) {
    State state = calm_field(home);
    state.items.push_back({kind, at, state.tick - seconds(1) / 2});
    return state;
}

State shield_to_fetch() {
    return with_item(ItemKind::shield, far_side);
}

State shot_coming() {
    State state = calm_field(home);
    add_volley(state, Pattern::aimed, {field_size.x + units(24), home.y}, degrees(180), -warning_time / 3);
    return state;
}

State wall_coming() {
    State state = calm_field(home);
    add_volley(state, Pattern::wall, spot(620, -24), degrees(90), seconds(1));
    return state;
}

State bomb_in_a_storm() {
    State state = with_item(ItemKind::bomb, spot(160, 600));
    add_volley(state, Pattern::ring, spot(1048, 300), degrees(180), seconds(3) / 2, full_power);
    add_volley(state, Pattern::spiral, spot(700, -24), degrees(90), seconds(1), full_power / 2);
    return state;
}

State friend_down() {
    State state = with_item(ItemKind::revive, far_side);
    state.players.push_back({.at = spot(560, 260), .alive = false});
    return state;
}

State real_wave() {
    State state = games::opening<Dodge>();
    state.difficulty = Difficulty::easy;
    return state;
}

bool has_fetched(const State&, const Events& latest) {
    return std::ranges::any_of(latest, [](const Event& event) { return std::holds_alternative<Took>(event); });
}

bool has_blown_over(const State& state, const Events&) {
    const Point ball = state.players[games::learner].at;
    const auto is_coming = [&](const Bullet& bullet) {
        return squared(bullet.path.to - ball) < squared(bullet.path.from - ball);
    };
    const auto is_under_way = [&](const Volley& volley) { return !is_firing(volley, state.tick); };
    std::vector<Bullet> bullets;
    find_bullets(state, bullets);
    return std::ranges::all_of(state.volleys, is_under_way) && std::ranges::none_of(bullets, is_coming);
}

bool has_lasted_a_wave(const State& state, const Events&) {
    return state.wave > 1;
}

}  // namespace

State calm_field(Point ball) {
    constexpr Tick never = seconds(3600);
    State state{
        .difficulty = Difficulty::easy, .tick = countdown + seconds(4), .next_volley = never, .next_item = never};
    state.players.push_back({.at = ball, .survived = state.survived()});
    return state;
}

void add_volley(State& state, Pattern pattern, Point origin, Angle heading, Tick age, int power) {
    state.volleys.push_back({pattern, origin, heading, state.tick - age, power});
}

std::span<const Drill> drills() {
    static constexpr std::array all{
        Drill{"move", shield_to_fetch, has_fetched, true, spot(520, 350), spot(520, 300)},
        Drill{"aimed", shot_coming, has_blown_over, false, spot(954, 440), spot(140, 120), above},
        Drill{"wall", wall_coming, has_blown_over, false, spot(620, 92), spot(220, 70)},
        Drill{"bomb", bomb_in_a_storm, has_fetched, true, spot(160, 606), spot(110, 110), right},
        Drill{"revive", friend_down, has_fetched, true, spot(640, 260), spot(280, 120)},
        Drill{"wave", real_wave, has_lasted_a_wave, false, field_centre, spot(300, 130)},
    };
    return all;
}

}  // namespace hanpan::dodge

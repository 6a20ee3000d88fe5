#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/core/game.hpp"
#include "engine/dodge/geometry.hpp"

namespace hanpan::dodge {

/// A moment of the round, or a time between two, in sixtieths of a second.
using Tick = std::int32_t;

constexpr Tick seconds(int count) {
    return count * ticks_per_second;
}

constexpr Point field_size{units(1024), units(768)};
constexpr Point field_centre{field_size.x / 2, field_size.y / 2};
constexpr Length ball_radius = units(16);
constexpr Length core_radius = units(6);
constexpr Length item_radius = units(18);

constexpr Tick countdown = seconds(2);
constexpr Tick wave_time = seconds(15);
constexpr Tick safe_time = seconds(2);
constexpr Tick shield_time = seconds(4);
constexpr Tick slow_time = seconds(5);
constexpr Tick item_time = seconds(7);
constexpr Tick revive_wait = seconds(8);
/// How long a volley is shown at the edge before it starts.
constexpr Tick warning_time = seconds(1) / 2;
/// Whatever changes the bullets or the items is in the state this long before it shows, so that a guest who runs
/// ahead of the host by less sees just what the host will judge.
constexpr Tick notice = 18;

/// The Professor comes once in this many waves.
constexpr int boss_wave = 5;

constexpr int most_power = 1000;
/// Nineteen days, which leaves the rules room to add and double any tick that was read.
constexpr json::Rule any_tick = json::within(0, 100'000'000);

enum class Difficulty : std::uint8_t { easy, normal, hard };
constexpr auto names_of(Difficulty) {
    return names("easy", "normal", "hard");
}

/// The last three are the Professor's.
enum class Pattern : std::uint8_t {
    aimed,
    fan,
    snake,
    ring,
    spiral,
    spray,
    firework,
    wall,
    rain,
    lattice,
    quiz,
    lecture,
    homework,
};
constexpr auto names_of(Pattern) {
    return names("aimed", "fan", "snake", "ring", "spiral", "spray", "firework", "wall", "rain", "lattice", "quiz",
                 "lecture", "homework");
}

/// All that is needed to work out where each of its bullets is.
struct Volley {
    Pattern pattern = Pattern::aimed;
    Point origin;     ///< Just outside the field. A wall has its gap here.
    Angle heading;    ///< The middle of its spread.
    Tick tick = 0;    ///< When it starts.
    int power = 0;    ///< More means more bullets, and faster ones.
    int seed = 0;     ///< Scatters its bullets, and picks the way that it turns.
    Tick slowed = 0;  ///< For how many ticks it has flown at half speed.

    bool operator==(const Volley&) const = default;
    static void describe(auto& self, auto& field) {
        field("pattern", self.pattern);
        Point::describe(self.origin, field);
        field("heading", self.heading, json::within(0, degrees(360).count()));
        field("tick", self.tick, any_tick);
        field("power", self.power, json::within(0, most_power));
        field("seed", self.seed);
        field("slowed", self.slowed, json::if_set(any_tick));
    }
};

enum class ItemKind : std::uint8_t { revive, shield, slow, bomb };
constexpr auto names_of(ItemKind) {
    return names("revive", "shield", "slow", "bomb");
}

struct Item {
    ItemKind kind = ItemKind::revive;
    Point at;
    Tick tick = 0;  ///< When it appears.

    Tick expiry() const { return tick + item_time; }

    bool operator==(const Item&) const = default;
    static void describe(auto& self, auto& field) {
        field("kind", self.kind);
        Point::describe(self.at, field);
        field("tick", self.tick, any_tick);
    }
};

struct Player {
    Point at;  ///< While down, where they fell.
    bool alive = true;
    bool left = false;
    Input held;
    Tick safe_until = 0;
    Tick survived = 0;  ///< Time spent alive, after the countdown.
    int rescues = 0;    ///< Friends brought back.

    bool is_down() const { return !alive && !left; }

    bool operator==(const Player&) const = default;
    static void describe(auto& self, auto& field) {
        Point::describe(self.at, field);
        field("alive", self.alive);
        field("left", self.left, json::if_set());
        field("held", self.held);
        field("safe_until", self.safe_until, any_tick);
        field("survived", self.survived, any_tick);
        field("rescues", self.rescues, any_tick);
    }
};

/// A bomb that has been taken.
struct Blast {
    Point at;
    Tick tick = 0;  ///< When it has swept the field.

    bool operator==(const Blast&) const = default;
    static void describe(auto& self, auto& field) {
        Point::describe(self.at, field);
        field("tick", self.tick, any_tick);
    }
};

struct State {
    Difficulty difficulty = Difficulty::normal;
    Tick tick = 0;
    int wave = 1;
    PerSeat<Player> players;
    InlineVector<Volley, 48> volleys;
    InlineVector<Item, 4> items;

    Tick shield_until = 0;
    Tick slow_from = 0;
    Tick slow_until = 0;
    std::optional<Blast> blast;

    // When the next of each is announced.
    Tick next_wave = countdown + wave_time;
    Tick next_volley = countdown - notice;
    Tick next_item = countdown + wave_time;
    std::optional<Tick> next_revive;
    /// How many more volleys are aimed, at each player in turn, before one that is not.
    int aims_left = 1;
    Seat last_target;

    /// The team's score.
    Tick survived() const { return std::max(0, tick - countdown); }
    bool has_boss() const { return wave % boss_wave == 0; }
    bool is_slow() const { return slow_from <= tick && tick < slow_until; }
    bool is_safe(const Player& player) const { return tick <= std::max(player.safe_until, shield_until); }
    int alive() const { return static_cast<int>(std::ranges::count_if(players, &Player::alive)); }
    bool is_over() const { return alive() == 0; }

    bool operator==(const State&) const = default;
    static void describe(auto& self, auto& field) {
        field("difficulty", self.difficulty);
        field("tick", self.tick, any_tick);
        field("wave", self.wave, json::within(1, 1'000'000));
        field("players", self.players);
        field("volleys", self.volleys);
        field("items", self.items);
        field("shield_until", self.shield_until, any_tick);
        field("slow_from", self.slow_from, any_tick);
        field("slow_until", self.slow_until, any_tick);
        field("blast", self.blast);
        field("next_wave", self.next_wave, any_tick);
        field("next_volley", self.next_volley, any_tick);
        field("next_item", self.next_item, any_tick);
        field("next_revive", self.next_revive, any_tick);
        field("aims_left", self.aims_left, json::within(0, max_seats));
        field("last_target", self.last_target);
    }
};

}  // namespace hanpan::dodge

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/json/value.hpp"
#include "engine/core/terms.hpp"

/// What a table tells each computer at it.
namespace hanpan::net {

/// This computer's place at the table. It comes again whenever any of it changes.
struct Welcome {
    std::string game;
    std::string room;
    std::string table;  ///< The same for everyone at the table, and for no other table.
    int match = 0;      ///< The number of the match that is being played or set up, from 1.
    Seats seats;        ///< The seats played from this computer; none for a spectator.
    bool is_owner = false;
    std::string token;  ///< Takes these seats back after a lost link. A secret.
    std::string name;   ///< This computer's, as the roster and chat give it.
};

enum class SeatKind { human, bot, open };
constexpr auto names_of(SeatKind) {
    return names("human", "bot", "open");
}

struct Occupant {
    std::string name;
    SeatKind kind = SeatKind::open;
    bool ready = false;
    bool online = false;
    std::optional<Level> level;      ///< A bot's.
    bool stand_in = false;           ///< A bot plays for this person until they return.
    bool is_steered_by_bot = false;  ///< Their own computer's bot plays this real-time game for them.
    bool is_learning = false;        ///< In the guided game, while the lobby waits.
};

/// At one table, seated and waiting together.
constexpr std::size_t most_people = std::size_t{2} * max_seats;
/// Rows for them, for the bots, and for some who have gone.
constexpr std::size_t longest_tally = 2 * most_people;

/// A player, with or without a seat.
struct Person {
    std::string name;
    std::string computer;  ///< The name of the one that they play at.
    bool ready = false;

    bool operator==(const Person&) const = default;
};

/// One row of the evening's tally.
struct Score {
    std::string name;
    bool is_bot = false;
    int wins = 0;
    int games = 0;
    int in_a_row = 0;  ///< Games since they last sat out.

    bool operator==(const Score&) const = default;
};

enum class TablePhase { lobby, playing, over };
constexpr auto names_of(TablePhase) {
    return names("lobby", "playing", "over");
}

/// One computer at a table.
struct Computer {
    std::string name;
    std::string key;  ///< The public half of its token.
    Seats seats;
    bool online = false;
    std::string address;     ///< As the host sees it, and empty for the host's own.
    std::uint16_t port = 0;  ///< Where it would host, if it can.
    bool votes = false;      ///< It counts when a table is split.
};

/// Who can get to a table's host.
enum class Reach { none, loopback, network, server };
constexpr auto names_of(Reach) {
    return names("none", "loopback", "network", "server");
}

constexpr int last_epoch = 1'000'000'000;

/// What a successor needs to know of a table, beyond what its players are shown.
struct TableRecord {
    std::string game;
    std::string room;
    std::string table;
    int match = 0;
    int epoch = 0;  ///< Rises with each new host.
    /// Resumed from a file, and not yet rejoined by most of its computers. It gives way if the game turns out to have
    /// gone on elsewhere.
    bool is_provisional = false;
    std::int64_t revision = 0;  ///< Rises with each roster.
    int pace_ms = 0;
    bool starts_by_itself = false;
    Reach reach = Reach::none;
    std::vector<Computer> computers;           ///< The owner, then all others that have a seat, wait for one or vote.
    std::vector<std::string> earlier_options;  ///< What was chosen for the games before, each as KEY=VALUE.

    /// Null if none has that key.
    const Computer* computer(std::string_view key) const {
        for (const Computer& one : computers) {
            if (one.key == key) return &one;
        }
        return nullptr;
    }
};

struct Roster {
    std::vector<Occupant> seats;
    std::vector<std::string> spectators;
    std::string host;     ///< The owner's name.
    json::Value options;  ///< As Options::set_all reads them.
    TablePhase phase = TablePhase::lobby;
    bool paused = false;
    json::Value table_options;  ///< As TableOptions reads them.
    bool is_cut_off = false;    ///< The host has lost most of the table's computers, and play waits.
    TableRecord record;
    std::vector<Person> waiting;  ///< For a seat, the next to play first.
    std::vector<Person> next;     ///< After a result, the people who would play a rematch.
    std::vector<Score> tally;     ///< Most wins first.
    bool is_ended_early = false;  ///< By the owner, so this match is not counted.
};

/// What one of this computer's seats may do.
struct Offer {
    Seat seat;
    json::Value legal;  ///< A list of actions, never empty.
};

/// How many ticks early a seat's inputs reached the host since the last snapshot, at worst. Below 0 they were late.
struct Lead {
    Seat seat;
    std::int64_t tick = 0;  ///< The date of that input.
    int ticks = 0;
};

/// The game after one action, or some ticks.
struct Snapshot {
    std::int64_t version = 0;
    std::int64_t ask = 0;
    json::Value view;  ///< A computer with several seats gets a spectator's, since its players share a screen.
    json::Value events;
    std::vector<Offer> offers;
    std::optional<Outcome> outcome;
    std::chrono::steady_clock::time_point arrived;
    std::vector<Lead> leads;                             ///< For those of this computer's seats that sent any input.
    std::optional<std::chrono::milliseconds> time_left;  ///< On the turn timer as it arrived, if that is on.
    std::optional<Seat> timed_out;                       ///< The seat for which the turn timer made this move.
    bool is_missed = false;  ///< A move that was made while this computer was away. The present state follows.
};

/// The host turned a request down, and the link goes on. The catalogues explain each code.
struct Refused {
    std::string code;
};

enum class Reaction : std::uint8_t { like, clap, laugh, wow, cry, think, angry, heart };
constexpr auto names_of(Reaction) {
    return names("like", "clap", "laugh", "wow", "cry", "think", "angry", "heart");
}

struct Chat {
    std::string name;
    std::string text;
    std::optional<Reaction> reaction;  ///< In place of any text.
};

/// The link could not be made, or is gone. Nothing follows. The catalogues explain each code.
struct Ended {
    std::string code;
};

/// Something could not be saved, and play goes on. It comes only once.
struct Unsaved {};

/// How this computer stands with its table.
enum class Standing {
    connected,
    reconnecting,  ///< It is looking for its table, or a new host is being chosen. Actions are kept until then.
    cut_off,       ///< It still looks, but the player may rather go on alone.
};

struct Update {
    using News = std::variant<Welcome, Roster, Snapshot, Refused, Chat, Ended, Unsaved>;

    News news;
    json::Value message;  ///< As the host sent it, if it did.
};

}  // namespace hanpan::net

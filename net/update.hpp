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
    std::optional<Level> level;  ///< A bot's.
};

enum class TablePhase { lobby, playing, over };
constexpr auto names_of(TablePhase) {
    return names("lobby", "playing", "over");
}

struct Roster {
    std::vector<Occupant> seats;
    std::vector<std::string> spectators;
    std::string host;     ///< The owner's name.
    json::Value options;  ///< As Options::set_all reads them.
    TablePhase phase = TablePhase::lobby;
    bool paused = false;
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
    std::vector<Lead> leads;  ///< For those of this computer's seats that sent any input.
};

/// The host turned a request down, and the link goes on. The catalogues explain each code.
struct Refused {
    std::string code;
};

struct Chat {
    std::string name;
    std::string text;
};

/// The link could not be made, or is gone. Nothing follows. The catalogues explain each code.
struct Ended {
    std::string code;
};

/// Something could not be saved, and play goes on. It comes only once.
struct Unsaved {};

struct Update {
    using News = std::variant<Welcome, Roster, Snapshot, Refused, Chat, Ended, Unsaved>;

    News news;
    json::Value message;  ///< As the host sent it, if it did.
};

}  // namespace hanpan::net

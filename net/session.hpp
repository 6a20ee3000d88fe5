#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/json/value.hpp"
#include "engine/core/terms.hpp"

namespace hanpan::net {

/// This computer's place at the table. It comes again whenever that changes, and before each new match.
struct Welcome {
    std::string game;
    std::string room;
    std::string table;  ///< The same for everyone at the table, and for no other table.
    int match = 0;      ///< Counts the table's matches.
    Seats seats;        ///< The seats played from this computer; none for a spectator.
    bool is_owner = false;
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

/// The game after one action, or some ticks.
struct Snapshot {
    std::int64_t version = 0;
    std::int64_t ask = 0;
    json::Value view;  ///< A computer with several seats gets a spectator's, since its players share a screen.
    json::Value events;
    std::vector<Offer> offers;
    std::optional<Outcome> outcome;
    std::chrono::steady_clock::time_point arrived;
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

struct Update {
    std::variant<Welcome, Roster, Snapshot, Refused, Chat, Ended> news;
    json::Value message;  ///< As the host sent it, if it did.
};

/// Called on the network's thread whenever there is something new to fetch.
using Wake = std::function<void()>;

/// All that a screen knows of a table, whether that is in this process or across the network. Nothing here blocks:
/// a request is sent, and what came of it arrives as an update. Destroying the session leaves the table.
class Session {
public:
    virtual ~Session() = default;

    /// The oldest update not yet fetched.
    std::optional<Update> next();

    /// How long a message to the host and its answer took lately.
    std::chrono::microseconds round_trip() const;

    void act(Seat seat, std::int64_t ask, std::string_view action_json);
    void input(Seat seat, std::int64_t tick, Input held);
    void chat(std::string_view text);

    /// Speaks for all of this computer's seats. After a result it asks for a rematch, which starts once all have.
    void ready(bool is_ready = true);
    /// Seats one more player at this computer, or frees such a seat.
    void add_player(std::string_view name);
    void remove_player(Seat seat);

    // For the table's owner.
    void resize(int seats);
    /// Puts a bot in a seat that no person holds, or with no level opens it.
    void set_bot(Seat seat, std::optional<Level> level);
    void set_option(std::string_view key, std::string_view value);
    /// Needs every seat filled, and every other computer ready.
    void start();
    /// After a result, takes everyone back to the lobby.
    void reopen();
    /// Real-time games only.
    void pause(bool is_paused);
};

}  // namespace hanpan::net

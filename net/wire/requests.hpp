#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/json/description.hpp"
#include "engine/core/json/value.hpp"
#include "engine/core/terms.hpp"
#include "net/update.hpp"
#include "net/wire/edition.hpp"

/// What a guest says to a host. docs/protocol.md gives the meaning of each message.
namespace hanpan::net::request {

/// The table that a guest asks a server to open.
struct NewTable {
    std::string game;
    std::optional<int> seats;
    int bots = 0;
    Level level = Level::normal;
    int pace_ms = 0;
    json::Value options;

    static void describe(auto& self, auto& field) {
        field("game", self.game);
        field("seats", self.seats, json::within(1, max_seats));
        field("bots", self.bots, json::or_default(json::within(0, max_seats)));
        field("level", self.level, json::or_default());
        field("pace_ms", self.pace_ms, json::or_default(json::within(0, 3'600'000)));
        field("options", self.options);
    }
};

struct Hello {
    static constexpr json::Tag tag{"t", "hello"};
    static constexpr std::size_t most_keys = 8;

    int protocol = protocol_version;
    std::string name;
    std::string room;
    std::optional<NewTable> open;
    std::string password;
    std::optional<std::string> token;
    bool watch = false;
    std::optional<std::string> rules;
    Release release{};
    std::vector<std::string> keys;  ///< Of seats that this computer has left unfinished.

    // To return without sending the token, after a knock.
    std::string table;
    std::string key;
    std::string proof;
    bool or_anew = false;               ///< If nothing was kept for that key, come in as a newcomer.
    std::optional<std::int64_t> since;  ///< The last version that it saw, to be told the moves after that.

    static void describe(auto& self, auto& field) {
        field("protocol", self.protocol);
        field("name", self.name, json::if_set());
        field("room", self.room, json::if_set());
        field("open", self.open);
        field("password", self.password, json::if_set());
        field("token", self.token, json::if_set());
        field("watch", self.watch, json::if_set());
        field("rules", self.rules, json::if_set());
        field("release", self.release, json::if_set());
        field("keys", self.keys, json::if_set());
        field("table", self.table, json::if_set());
        field("key", self.key, json::if_set());
        field("proof", self.proof, json::if_set());
        field("or_anew", self.or_anew, json::if_set());
        field("since", self.since, json::if_set(json::within(0, INT32_MAX)));
    }
};

/// Asks, before any hello, what this computer is to a table.
struct Knock {
    static constexpr json::Tag tag{"t", "knock"};
    std::string table;
    std::string challenge;

    static void describe(auto& self, auto& field) {
        field("table", self.table);
        field("challenge", self.challenge);
    }
};

/// Asks a computer that has lost its host to follow the sender, in a new epoch.
struct Ballot {
    static constexpr json::Tag tag{"t", "ballot"};
    std::string table;
    int epoch = 0;
    std::string key;
    std::string proof;

    static void describe(auto& self, auto& field) {
        field("table", self.table);
        field("epoch", self.epoch, json::within(0, last_epoch));
        field("key", self.key);
        field("proof", self.proof);
    }
};

/// Offers to take over, should the host be lost.
struct StandBy {
    static constexpr json::Tag tag{"t", "stand_by"};
    std::uint16_t port = 0;

    static void describe(auto& self, auto& field) { field("port", self.port, json::within(1, UINT16_MAX)); }
};

struct Act {
    static constexpr json::Tag tag{"t", "act"};
    std::optional<Seat> seat;
    std::int64_t ask = 0;
    json::Value action;

    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::if_set());
        field("ask", self.ask);
        field("action", self.action);
    }
};

struct Hold {
    static constexpr json::Tag tag{"t", "input"};
    std::optional<Seat> seat;
    std::int64_t tick = 0;
    Input held;
    bool is_by_bot = false;

    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::if_set());
        field("tick", self.tick);
        Input::describe(self.held, field);
        field("bot", self.is_by_bot, json::if_set());
    }
};

/// A host sends this too.
struct Ping {
    static constexpr json::Tag tag{"t", "ping"};
    json::Value n;

    static void describe(auto& self, auto& field) { field("n", self.n); }
};

struct Pong : Ping {
    static constexpr json::Tag tag{"t", "pong"};
};

struct Say {
    static constexpr json::Tag tag{"t", "chat"};
    std::string text;

    static void describe(auto& self, auto& field) { field("text", self.text); }
};

struct React {
    static constexpr json::Tag tag{"t", "reaction"};
    Reaction reaction{};

    static void describe(auto& self, auto& field) { field("reaction", self.reaction); }
};

struct Ready {
    static constexpr json::Tag tag{"t", "ready"};
    bool ready = true;
    bool is_learning = false;

    static void describe(auto& self, auto& field) {
        field("ready", self.ready, json::or_default());
        field("learning", self.is_learning, json::if_set());
    }
};

struct Leave {
    static constexpr json::Tag tag{"t", "leave"};
    bool for_now = false;  ///< In a game of turns, keeps the seats for the token.

    static void describe(auto& self, auto& field) { field("for_now", self.for_now, json::if_set()); }
};

struct AddPlayer {
    static constexpr json::Tag tag{"t", "add_player"};
    std::string name;

    static void describe(auto& self, auto& field) { field("name", self.name, json::if_set()); }
};

struct RemovePlayer {
    static constexpr json::Tag tag{"t", "remove_player"};
    Seat seat;

    static void describe(auto& self, auto& field) { field("seat", self.seat); }
};

struct LineUp : AddPlayer {
    static constexpr json::Tag tag{"t", "line_up"};
};

struct SitOut {
    static constexpr json::Tag tag{"t", "sit_out"};
    std::string name;

    static void describe(auto& self, auto& field) { field("name", self.name); }
};

struct Rename {
    static constexpr json::Tag tag{"t", "rename"};
    std::string name;
    std::string to;

    static void describe(auto& self, auto& field) {
        field("name", self.name);
        field("to", self.to);
    }
};

/// Marks what only a table's owner may ask for.
struct ForOwner {};

struct Resize : ForOwner {
    static constexpr json::Tag tag{"t", "resize"};
    int seats = 0;

    static void describe(auto& self, auto& field) { field("seats", self.seats); }
};

struct SetBot : ForOwner {
    static constexpr json::Tag tag{"t", "set_bot"};
    Seat seat;
    std::optional<Level> level;

    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("level", self.level);
    }
};

struct SetOption : ForOwner {
    static constexpr json::Tag tag{"t", "set_option"};
    std::string key;
    std::string value;

    static void describe(auto& self, auto& field) {
        field("key", self.key);
        field("value", self.value);
    }
};

struct Start : ForOwner {
    static constexpr json::Tag tag{"t", "start"};
};

struct Reopen : ForOwner {
    static constexpr json::Tag tag{"t", "reopen"};
};

struct Finish : ForOwner {
    static constexpr json::Tag tag{"t", "finish"};
};

struct SetGame : ForOwner {
    static constexpr json::Tag tag{"t", "set_game"};
    std::string game;

    static void describe(auto& self, auto& field) { field("game", self.game); }
};

struct Pause : ForOwner {
    static constexpr json::Tag tag{"t", "pause"};
    bool paused = true;

    static void describe(auto& self, auto& field) { field("paused", self.paused, json::or_default()); }
};

struct Dismiss : ForOwner {
    static constexpr json::Tag tag{"t", "dismiss"};
    std::string name;

    static void describe(auto& self, auto& field) { field("name", self.name); }
};

struct GiveSeat : ForOwner {
    static constexpr json::Tag tag{"t", "give_seat"};
    std::string name;
    Seat seat;

    static void describe(auto& self, auto& field) {
        field("name", self.name);
        field("seat", self.seat);
    }
};

/// The commonest come first, since a reader tries them in order.
using Any = std::variant<Act, Hold, Pong, Ping, Hello, Say, Ready, Leave, AddPlayer, RemovePlayer, Resize, SetBot,
                         SetOption, Start, Reopen, Pause, Dismiss, GiveSeat, StandBy, Knock, Ballot, React, LineUp,
                         SitOut, Rename, SetGame, Finish>;

/// With its newline.
std::string line_of(const Any& request);

/// Nothing if the message is of a type that this version does not know. Throws json::Error if its fields are wrong.
std::optional<Any> read(const json::Value& message);

}  // namespace hanpan::net::request

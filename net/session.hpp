#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/limits.hpp"
#include "net/update.hpp"

namespace hanpan::net {

class Station;

/// Called on the network's thread whenever there is something new to fetch.
using Wake = std::function<void()>;

/// All that a screen knows of a table, whether that is in this process or across the network. Nothing here blocks:
/// a request is sent, and what came of it arrives as an update. After a lost link it finds its table again by
/// itself, and may become the host. Destroying it leaves the table; in a game of turns its seats are kept for it,
/// with stand-ins.
class Session {
public:
    virtual ~Session();

    /// The oldest update not yet fetched.
    std::optional<Update> next();

    /// How long a message to the host and its answer took lately.
    std::chrono::microseconds round_trip() const;

    /// `wake` is called when any of these four changes.
    Standing standing() const;
    /// Whether the table is in this process.
    bool is_host() const;
    /// Where it listens, or 0 if it does not.
    std::uint16_t port() const;
    /// What a guest could type to get to a table that is here, the likeliest first, each with the port unless that is
    /// the usual one.
    std::vector<std::string> addresses() const;
    /// The line that a friend pastes to get to a table on a server. Empty unless this computer came by such a line.
    std::string invitation() const;

    /// When cut off: goes on with bots for the others, as a copy with a new id and code.
    void go_on_alone();

    void act(Seat seat, std::int64_t ask, std::string_view action_json);
    void input(Seat seat, std::int64_t tick, Input held, bool is_by_bot = false);
    void chat(std::string_view text);
    void react(Reaction reaction);

    /// Speaks for all of this computer's seats. After a result it asks for a rematch, which starts once all who
    /// would play it have.
    void ready(bool is_ready = true);
    /// Not ready, since this computer is in the guided game. The next `ready` ends that.
    void go_learning();
    /// Seats one more player at this computer, or frees such a seat. A full table grows if the game allows, and
    /// failing that the owner's player takes a bot's seat.
    void add_player(std::string_view name);
    void remove_player(Seat seat);
    /// Has somebody at this computer play as soon as there is room, which may be at once. With no name, that is the
    /// spectator whose computer it is.
    void line_up(std::string_view name = {});
    /// One of this computer's players gives up their place in the line or, in the lobby, their seat.
    void sit_out(std::string_view name);
    /// In the lobby, for anyone at this computer. They keep their place and their wins.
    void rename(std::string_view name, std::string_view to);

    // For the table's owner.
    void resize(int seats);
    /// Puts a bot in a seat that no person holds, or with no level opens it.
    void set_bot(Seat seat, std::optional<Level> level);
    /// One of the game's, in the lobby; or one of table_options(), at any time.
    void set_option(std::string_view key, std::string_view value);
    /// Drops the open seats. Needs enough players for the game, and every other computer ready.
    void start();
    /// Has bots play the rest of a game of turns at once, or ends a real-time round. The tally leaves it out.
    void finish();
    /// After a result, takes everyone back to the lobby.
    void reopen();
    /// In the lobby or after a result, takes everyone to the lobby of that game. Those who do not fit wait in line.
    void set_game(std::string_view game);
    /// Real-time games only.
    void pause(bool is_paused);
    /// Removes the computer that has a player or a spectator of this name. In a game, bots take its seats.
    void dismiss(std::string_view name);
    /// Seats a spectator in place of a bot, or of somebody who is away. In the lobby, somebody who sits changes places.
    void give_seat(std::string_view spectator, Seat seat);

protected:
    /// `begin` says how it gets to its table.
    Session(const Limits& limits, Wake wake, const std::filesystem::path& archive,
            const std::function<void(Station&)>& begin);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hanpan::net

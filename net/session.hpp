#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "net/limits.hpp"
#include "net/update.hpp"

namespace hanpan::net {

class Archive;
class Guest;
class Loop;

/// Called on the network's thread whenever there is something new to fetch.
using Wake = std::function<void()>;

/// All that a screen knows of a table, whether that is in this process or across the network. Nothing here blocks:
/// a request is sent, and what came of it arrives as an update. Destroying the session leaves the table.
class Session {
public:
    virtual ~Session();

    /// The oldest update not yet fetched.
    std::optional<Update> next();

    /// How long a message to the host and its answer took lately.
    std::chrono::microseconds round_trip() const;

    void act(Seat seat, std::int64_t ask, std::string_view action_json);
    void input(Seat seat, std::int64_t tick, Input held);
    void chat(std::string_view text);

    /// Speaks for all of this computer's seats. After a result it asks for a rematch, which starts once all have.
    void ready(bool is_ready = true);
    /// Seats one more player at this computer, or frees such a seat. A full table grows if the game allows, and
    /// failing that the owner's player takes a bot's seat.
    void add_player(std::string_view name);
    void remove_player(Seat seat);

    // For the table's owner.
    void resize(int seats);
    /// Puts a bot in a seat that no person holds, or with no level opens it.
    void set_bot(Seat seat, std::optional<Level> level);
    void set_option(std::string_view key, std::string_view value);
    /// Drops the open seats. Needs enough players for the game, and every other computer ready.
    void start();
    /// After a result, takes everyone back to the lobby.
    void reopen();
    /// Real-time games only.
    void pause(bool is_paused);

protected:
    /// A subclass gives the guest its link, starts the loop as its last step, and stops it in its destructor.
    Session(const Limits& limits, Wake wake, const std::filesystem::path& archive);

    Archive& archive();
    Loop& loop();
    Guest& guest();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hanpan::net

#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/text/catalogue.hpp"
#include "engine/core/json/value.hpp"
#include "engine/core/terms.hpp"

namespace hanpan::text {

/// The language and the players' names that a story is told in.
struct Voice {
    const Catalogue& say;
    std::span<const std::string> names;

    Name name(Seat seat) const { return {seat.index() < std::ssize(names) ? names[seat.index()] : "?"}; }
};

/// One entry of the story. The window marks it with the seat's colour and shape, and the terminal with the name.
struct Line {
    std::optional<Seat> seat;
    std::string headline;
    std::string detail;
    /// Where there is no room for all the lines of a throw, the heaviest are kept. A payment weighs its sum.
    int weight = 0;
    /// The detail for a throw that is told on its own, and from which nothing followed.
    std::string if_idle;
};

/// Puts one game into words, for the window and the terminal alike. Throws json::Error for JSON that is not the game's.
class Storyteller {
public:
    virtual ~Storyteller() = default;

    /// Nothing for an event that is not worth a line, or not known.
    virtual std::optional<Line> tell(const Voice& voice, const json::Value& event) const = 0;
    /// Where the game stands, in one or a few lines, for someone who cannot see the board.
    virtual std::string situation(const Voice& voice, const json::Value& view) const = 0;
    /// A legal action as an entry of a menu.
    virtual std::string choice(const Voice& voice, const json::Value& view, const json::Value& action) const = 0;
    /// How far a game of turns has come, such as "Round 9 of 15".
    virtual std::string progress(const Voice& voice, const json::Value& view) const = 0;
    /// How the game ended, such as "24 to 17 in overtime".
    virtual std::string ending(const Voice& voice, const json::Value& view) const = 0;
    /// How one seat did, such as "24 points".
    virtual std::string standing(const Voice& voice, const json::Value& view, Seat seat) const = 0;
    /// That as a number to rank by, which is greater for whoever did better.
    virtual std::int64_t merit(const json::Value& view, Seat seat) const = 0;
    /// Whether somebody has made a pick that is yet to be turned over.
    virtual bool has_secret_pick(const json::Value& view) const = 0;
};

/// Throws std::out_of_range for a game that has none. The list is in app/games/stories.cpp.
const Storyteller& storyteller_of(std::string_view game);

}  // namespace hanpan::text

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/storyteller.hpp"

namespace hanpan::text {

/// A card or a square.
struct Article {
    std::string name;
    std::string brief;  ///< For a list of them all. Empty if it is left out of that.
    std::string whole;
};

/// A move that the rules would refuse now.
struct Obstacle {
    std::string move;
    std::string_view code;
};

struct Tip {
    json::Value action;  ///< Null where the coach gives only odds.
    std::string words;
};

/// What the window shows of a game of turns without being asked, put into words for somebody who asks. Throws
/// json::Error for a view that is not the game's.
class Almanac {
public:
    virtual ~Almanac() = default;

    /// How it is won.
    virtual std::string goal(const Catalogue& say, const json::Value& view) const = 0;
    /// What Storyteller::situation leaves out, as it concerns that seat.
    virtual std::string details(const Voice& voice, const json::Value& view, std::optional<Seat> seat) const = 0;
    /// Odds are given only with the coach on.
    virtual std::vector<Article> articles(const Voice& voice, const json::Value& view, bool has_coach) const = 0;

    // For a seat that is asked.
    virtual std::vector<Obstacle> obstacles(const Voice& voice, const json::Value& view, Seat seat) const = 0;
    virtual Tip tip(const Voice& voice, const json::Value& view, Seat seat) const = 0;
};

/// Null for a game that has none. The list is in app/games/stories.cpp.
const Almanac* almanac_of(std::string_view game);

}  // namespace hanpan::text

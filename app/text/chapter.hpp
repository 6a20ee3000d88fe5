#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/catalogue.hpp"

namespace hanpan::text {

/// One page of a game's rules, without its picture. Each paragraph is a line.
struct Chapter {
    std::string title;
    std::string body;
    std::string in_window;  ///< What only a player with the window needs to know. It may be empty.
};

/// For each name, "GAME.rules.NAME.title", ".body" and, if there is one, ".window".
std::vector<Chapter> chapters(const Catalogue& say, std::string_view game,
                              std::initializer_list<std::string_view> names, std::initializer_list<Blank> blanks);

/// Throws std::out_of_range for a game that has none. The list is in app/games/stories.cpp.
std::vector<Chapter> rules_of(std::string_view game, const Catalogue& say);

}  // namespace hanpan::text

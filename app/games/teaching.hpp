#pragma once

#include <memory>

#include "app/games/lesson.hpp"
#include "app/games/rules_page.hpp"

namespace hanpan::games {

/// How a game is explained to a newcomer.
struct Teaching {
    std::vector<RulesPage> (*rules_pages)(const text::Catalogue& say);
    std::unique_ptr<Lesson> (*make_lesson)();
};

/// Throws std::out_of_range for a game that the window cannot show. The list is in views.cpp.
const Teaching& teaching_of(std::string_view game);

}  // namespace hanpan::games

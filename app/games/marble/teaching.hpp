#pragma once

#include "app/games/teaching.hpp"

namespace hanpan::marble {

std::vector<games::RulesPage> rules_pages(const text::Catalogue& say);
std::unique_ptr<games::Lesson> make_lesson();

}  // namespace hanpan::marble

#pragma once

#include "app/text/chapter.hpp"

namespace hanpan::football {

std::vector<text::Chapter> rules_in_words(const text::Catalogue& say);

}  // namespace hanpan::football

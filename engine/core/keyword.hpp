#pragma once

#include <string>
#include <string_view>

namespace hanpan {

/// A keyword as the program spells it, however it was typed: in lower case, with no spaces around it.
std::string tidy_keyword(std::string_view typed);

}  // namespace hanpan

#pragma once

#include <string>
#include <string_view>

namespace hanpan::text {

/// For a terminal, where Hangul takes two columns: lines break between words, and go on indented. A word that is too
/// long stays whole, so that an invitation can be copied.
std::string wrapped(std::string_view lines, int columns);

}  // namespace hanpan::text

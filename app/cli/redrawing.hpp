#pragma once

#include <string>
#include <string_view>

namespace hanpan::cli {

/// What to send a terminal to turn its last line, which has the cursor at its end, from `shown` into `wanted`. Where it
/// can, this only adds or rubs out letters, which a screen reader then speaks alone.
std::string redrawing(std::u32string_view shown, std::u32string_view wanted, int columns);

}  // namespace hanpan::cli

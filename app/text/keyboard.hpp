#pragma once

#include <string>
#include <string_view>

namespace hanpan::text {

/// The Latin letters on the keys that typed this Hangul on the standard two-set keyboard: "ㅏㅂㄹ스" gives "kqftm". So
/// a room code can be typed without leaving Hangul mode. Other characters stay as they are.
std::u32string as_latin_keys(std::u32string_view typed);

}  // namespace hanpan::text

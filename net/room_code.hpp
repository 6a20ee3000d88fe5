#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/dice.hpp"

namespace hanpan::net {

constexpr int room_code_length = 5;

/// Five consonants, none of which looks like a digit or another letter. With no vowels a code spells no word, and is
/// unlikely to be a computer's name.
std::string draw_room_code(Dice& dice);

/// The code that was typed, in capitals, or nothing if no table can have it.
std::optional<std::string> as_room_code(std::string_view typed);

}  // namespace hanpan::net

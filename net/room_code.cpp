#include "net/room_code.hpp"

#include "net/player_text.hpp"

namespace hanpan::net {
namespace {

constexpr std::string_view letters = "BCDFGHJKMNPQRSTVWXZ";

}  // namespace

std::string draw_room_code(Dice& dice) {
    std::string code(room_code_length, ' ');
    for (char& letter : code) letter = dice.one_of(letters);
    return code;
}

std::optional<std::string> as_room_code(std::string_view typed) {
    std::string code = plain_spelling(typed);
    for (char& letter : code) {
        if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    }
    if (code.size() != room_code_length || code.find_first_not_of(letters) != std::string::npos) return std::nullopt;
    return code;
}

}  // namespace hanpan::net

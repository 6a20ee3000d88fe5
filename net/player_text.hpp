#pragma once

#include <string>
#include <string_view>

/// What people type, made safe to show to others.
namespace hanpan::net {

/// In Unicode code points, once composed.
constexpr int longest_name = 20;
constexpr int longest_chat = 200;
constexpr int longest_password = 200;
/// With room for an invitation, and for a chat's words around it.
constexpr int longest_address = 512;

/// With line separators and changes of writing direction, which would spill over into the sentence around a name.
bool is_control(char32_t letter);

/// `typed` as a host accepts it: valid UTF-8, composed (NFC), with no control characters and no spaces around it, and
/// cut off after `longest` characters. It may come out empty.
std::string clean_text(std::string_view typed, int longest);

inline std::string clean_name(std::string_view typed) {
    return clean_text(typed, longest_name);
}

inline std::string clean_chat(std::string_view typed) {
    return clean_text(typed, longest_chat);
}

inline std::string clean_password(std::string_view typed) {
    return clean_text(typed, longest_password);
}

/// What `clean_text` would have to cut, beyond the spaces around the text.
bool has_control_characters(std::string_view typed);
bool is_longer_than(std::string_view typed, int longest);

/// An address or a code as it was meant: in lower case, with full-width forms made plain, and with no spaces.
std::string plain_spelling(std::string_view typed);

}  // namespace hanpan::net

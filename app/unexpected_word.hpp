#pragma once

#include <span>
#include <string>

namespace hanpan {

/// What to say of the words that a command line had no use for. Only the first is named, and without its value: that
/// may be a password, and the message may end in a service's log. Where a password is likely, so may a bare word.
inline std::string tell_unexpected(std::span<const std::string> words, bool is_password_likely) {
    const std::string first = words.empty() ? "" : words.front();
    const bool is_short_flag = first.starts_with('-') && !first.starts_with("--");
    const std::string name = first.substr(0, is_short_flag ? 2 : first.find_first_of("= "));
    if (name.empty() || (is_password_likely && !name.starts_with('-'))) return "a value has no flag before it";
    return name + " was not expected";
}

}  // namespace hanpan

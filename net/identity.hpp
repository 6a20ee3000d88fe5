#pragma once

#include <string>
#include <string_view>

/// A token is the secret half of a pair of keys. Rosters carry the public half, which is a hash of it, so that any
/// computer at a table can tell who signed a message, and none learns another's token.
namespace hanpan::net {

std::string key_of(std::string_view token);
std::string sign(std::string_view token, std::string_view text);
bool is_signed(std::string_view key, std::string_view text, std::string_view signature);

}  // namespace hanpan::net

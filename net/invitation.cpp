#include "net/invitation.hpp"

#include <algorithm>

#include "net/player_text.hpp"
#include "net/room_code.hpp"

namespace hanpan::net {
namespace {

constexpr std::string_view scheme = "hanpan://";
constexpr std::string_view hexadecimal = "0123456789abcdef";
constexpr std::string_view alphanumeric = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t fingerprint_length = 64;

std::size_t leading(std::string_view letters, std::string_view text) {
    return std::min(text.find_first_not_of(letters), text.size());
}

/// From the host on. A selection that missed the scheme still holds all that is needed.
std::string_view after_scheme(std::string_view plain) {
    if (const std::size_t at = plain.find(scheme); at != std::string_view::npos)
        return plain.substr(at + scheme.size());
    if (const std::size_t at = plain.find("//"); at != std::string_view::npos) return plain.substr(at + 2);
    return plain.substr(std::min({plain.find_first_of(alphanumeric), plain.find('['), plain.size()}));
}

}  // namespace

bool Invitation::is_meant(std::string_view pasted) {
    const std::string plain = plain_spelling(pasted);
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (leading(hexadecimal, std::string_view(plain).substr(at)) > fingerprint_length / 2) return true;
    }
    return plain.find(scheme) != std::string::npos;
}

// The fingerprint and the code have fixed lengths, which is how they are told from any words that follow.
std::optional<Invitation> Invitation::parse(std::string_view pasted) {
    const std::string plain = plain_spelling(pasted);
    std::string_view rest = after_scheme(plain);
    const std::size_t slash = rest.find('/');
    const std::string_view place = rest.substr(0, slash);
    std::optional<Destination> server = Destination::parse(place);
    if (!server || slash == std::string_view::npos || place.find(':') == std::string_view::npos) return std::nullopt;

    rest.remove_prefix(slash + 1);
    if (leading(hexadecimal, rest) < fingerprint_length) return std::nullopt;
    server->fingerprint = rest.substr(0, fingerprint_length);
    rest.remove_prefix(fingerprint_length);

    const std::size_t surplus = leading(hexadecimal, rest);
    if (!rest.substr(surplus).starts_with('/')) return Invitation{*server};
    if (surplus > 0) return std::nullopt;
    rest.remove_prefix(1);
    if (leading(alphanumeric, rest) == 0) return Invitation{*server};
    const std::optional<std::string> room = as_room_code(rest.substr(0, room_code_length));
    if (!room) return std::nullopt;
    return Invitation{*server, *room};
}

std::string Invitation::text() const {
    return std::string(scheme) + server.text_with_port() + '/' + server.fingerprint + (room.empty() ? "" : '/' + room);
}

}  // namespace hanpan::net

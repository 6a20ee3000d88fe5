#include "net/wire/destination.hpp"

#include <algorithm>
#include <charconv>

#include "net/player_text.hpp"
#include "net/wire/interfaces.hpp"

namespace hanpan::net {
namespace {

bool is_made_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

std::optional<std::uint16_t> port_in(std::string_view digits) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
    if (error != std::errc() || end != digits.data() + digits.size() || port == 0) return std::nullopt;
    return port;
}

bool can_be_a_host(const std::string& host) {
    // A resolver would read "192.168.7" or "192.168.0.010" as some other address than the one that was meant.
    if (is_made_of(host, "0123456789.")) return Ipv4::parse(host).has_value();
    return is_made_of(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_:%");
}

}  // namespace

std::optional<Destination> Destination::parse(std::string_view typed) {
    std::string host = plain_spelling(typed);
    std::optional<std::uint16_t> port = usual_port;
    const std::size_t colon = host.rfind(':');
    const bool is_bracketed = host.starts_with('[');
    if (is_bracketed ? host.find("]:") != std::string::npos : std::ranges::count(host, ':') == 1) {
        port = port_in(std::string_view(host).substr(colon + 1));
        host.resize(colon);
    }
    if (is_bracketed && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (!port || !can_be_a_host(host)) return std::nullopt;
    return Destination{host, *port};
}

bool Destination::is_numeric() const {
    return Ipv4::parse(host) || (host.find(':') != std::string::npos && can_be_a_host(host));
}

bool Destination::is_loopback() const {
    return host == "::1" || (host.starts_with("127.") && is_numeric());
}

std::string Destination::text() const {
    return port == usual_port ? host : text_with_port();
}

std::string Destination::text_with_port() const {
    const bool is_ipv6 = host.find(':') != std::string::npos;
    return (is_ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

}  // namespace hanpan::net

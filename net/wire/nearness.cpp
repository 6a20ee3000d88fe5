#include "net/wire/nearness.hpp"

#include <algorithm>
#include <asio/ip/address.hpp>
#include <optional>

#include "net/wire/interfaces.hpp"
#include "platform/platform.hpp"

namespace hanpan::net {
namespace {

namespace ip = asio::ip;

std::optional<ip::address> read(const std::string& text) {
    std::error_code error;
    ip::address address = ip::make_address(text, error);
    if (error) return std::nullopt;
    if (address.is_v6() && address.to_v6().is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address.to_v6());
    return address;
}

bool starts_with(std::uint32_t bits, const char* network, int length) {
    return (bits ^ ip::make_address_v4(network).to_uint()) >> (32 - length) == 0;
}

bool is_private(const ip::address& address) {
    if (address.is_loopback() || address.is_unspecified()) return true;
    if (address.is_v6()) return address.to_v6().is_link_local() || (address.to_v6().to_bytes()[0] & 0xfe) == 0xfc;
    const std::uint32_t bits = address.to_v4().to_uint();
    return starts_with(bits, "10.0.0.0", 8) || starts_with(bits, "172.16.0.0", 12) ||
           starts_with(bits, "192.168.0.0", 16) || starts_with(bits, "169.254.0.0", 16);
}

ip::address_v6 subnet_of(const ip::address_v6& address) {
    ip::address_v6::bytes_type bytes = address.to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return ip::address_v6(bytes);
}

bool is_on_own_subnet(const ip::address_v4& address) {
    // A mesh VPN gives each of its computers one address of this range, with no subnet around it.
    const auto is_shared = [](std::uint32_t bits) { return starts_with(bits, "100.64.0.0", 10); };
    return std::ranges::any_of(list_interfaces(), [&, bits = address.to_uint()](const Interface& own) {
        return own.reaches({bits}) || (is_shared(bits) && is_shared(own.address.bits));
    });
}

// An IPv6 subnet is the first half of an address, even where DHCP has given that a longer prefix.
bool is_on_own_subnet(const ip::address_v6& address) {
    return std::ranges::any_of(
        platform::own_addresses(), [bytes = address.to_bytes()](const platform::OwnAddress& own) {
            return own.bytes.size() == bytes.size() && std::equal(bytes.begin(), bytes.begin() + 8, own.bytes.begin());
        });
}

}  // namespace

bool is_private(const std::string& address) {
    const auto known = read(address);
    return known && is_private(*known);
}

bool is_nearby(const std::string& address) {
    const auto known = read(address);
    if (!known) return false;
    return is_private(*known) || (known->is_v4() ? is_on_own_subnet(known->to_v4()) : is_on_own_subnet(known->to_v6()));
}

std::string household_of(const std::string& address) {
    const auto known = read(address);
    return known && known->is_v6() && !is_private(*known) ? subnet_of(known->to_v6()).to_string() : address;
}

}  // namespace hanpan::net

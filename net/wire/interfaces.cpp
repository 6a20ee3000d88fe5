#include "net/wire/interfaces.hpp"

#include <algorithm>
#include <asio/ip/address_v4.hpp>
#include <utility>

namespace hanpan::net {

std::optional<Ipv4> Ipv4::parse(const std::string& text) {
    std::error_code error;
    const Ipv4 address{asio::ip::make_address_v4(text, error).to_uint()};
    // Some systems also take "192.168.7" and "192.168.0.010".
    return !error && address.text() == text ? std::optional(address) : std::nullopt;
}

std::string Ipv4::text() const {
    return asio::ip::address_v4(bits).to_string();
}

std::vector<Interface> list_interfaces() {
    std::vector<Interface> interfaces;
    for (const platform::OwnAddress& own : platform::own_addresses()) {
        if (own.bytes.size() != sizeof(Ipv4)) continue;
        Ipv4 address;
        for (const std::uint8_t byte : own.bytes) address.bits = address.bits << 8 | byte;
        const Ipv4 netmask{static_cast<std::uint32_t>(~std::uint64_t{0} << (32 - own.prefix))};
        interfaces.push_back({own.medium, address, netmask});
    }
    std::ranges::sort(interfaces, {}, [](const Interface& one) { return std::pair(one.kind, one.address.bits); });
    return interfaces;
}

}  // namespace hanpan::net

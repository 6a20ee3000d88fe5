#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "net/wire/platform.hpp"

namespace hanpan::net {
namespace {

using Kind = Interface::Kind;

Kind kind_of(const ifaddrs& entry) {
    constexpr std::array<std::pair<std::string_view, Kind>, 18> usual_names{{
        {"wl", Kind::wifi},
        {"en", Kind::wired},
        {"eth", Kind::wired},
        {"usb", Kind::wired},
        {"tun", Kind::tunnel},
        {"tap", Kind::tunnel},
        {"wg", Kind::tunnel},
        {"zt", Kind::tunnel},
        {"vpn", Kind::tunnel},
        {"ham", Kind::tunnel},
        {"docker", Kind::bridge},
        {"br-", Kind::bridge},
        {"virbr", Kind::bridge},
        {"vmnet", Kind::bridge},
        {"vbox", Kind::bridge},
        {"lx", Kind::bridge},
        {"cni", Kind::bridge},
        {"podman", Kind::bridge},
    }};
    if ((entry.ifa_flags & IFF_LOOPBACK) != 0) return Kind::loopback;
    if ((entry.ifa_flags & IFF_POINTOPOINT) != 0) return Kind::tunnel;
    for (const auto& [prefix, kind] : usual_names) {
        if (std::string_view(entry.ifa_name).starts_with(prefix)) return kind;
    }
    return Kind::other;
}

Ipv4 ipv4_of(const sockaddr* address) {
    return {ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr)};
}

}  // namespace

std::optional<Ipv4> Ipv4::parse(const std::string& text) {
    in_addr address{};
    if (inet_pton(AF_INET, text.c_str(), &address) != 1) return std::nullopt;
    return Ipv4{ntohl(address.s_addr)};
}

std::string Ipv4::text() const {
    const in_addr address{htonl(bits)};
    std::array<char, INET_ADDRSTRLEN> digits{};
    return inet_ntop(AF_INET, &address, digits.data(), digits.size());
}

std::vector<Interface> list_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

    std::vector<Interface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool is_ipv4 = entry->ifa_addr && entry->ifa_netmask && entry->ifa_addr->sa_family == AF_INET;
        if (!is_ipv4 || (entry->ifa_flags & IFF_UP) == 0) continue;
        interfaces.push_back({kind_of(*entry), ipv4_of(entry->ifa_addr), ipv4_of(entry->ifa_netmask)});
    }
    std::ranges::sort(interfaces, {}, [](const Interface& one) { return std::pair(one.kind, one.address.bits); });
    return interfaces;
}

void allow_many_sockets() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace hanpan::net

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <memory>
#include <string_view>
#include <utility>

#include "platform/platform.hpp"

namespace hanpan::platform {
namespace {

Medium medium_of(const ifaddrs& entry) {
    constexpr std::array<std::pair<std::string_view, Medium>, 21> usual_names{{
        {"wl", Medium::wifi},       {"en", Medium::wired},      {"eth", Medium::wired},   {"usb", Medium::wired},
        {"tun", Medium::tunnel},    {"tap", Medium::tunnel},    {"feth", Medium::tunnel}, {"wg", Medium::tunnel},
        {"zt", Medium::tunnel},     {"vpn", Medium::tunnel},    {"ham", Medium::tunnel},  {"docker", Medium::bridge},
        {"br-", Medium::bridge},    {"bridge", Medium::bridge}, {"vnic", Medium::bridge}, {"virbr", Medium::bridge},
        {"vmnet", Medium::bridge},  {"vbox", Medium::bridge},   {"lx", Medium::bridge},   {"cni", Medium::bridge},
        {"podman", Medium::bridge},
    }};
    if ((entry.ifa_flags & IFF_LOOPBACK) != 0) return Medium::loopback;
    if ((entry.ifa_flags & IFF_POINTOPOINT) != 0) return Medium::tunnel;
    for (const auto& [prefix, medium] : usual_names) {
        if (std::string_view(entry.ifa_name).starts_with(prefix)) return medium;
    }
    return Medium::other;
}

/// The family is given, since on macOS a netmask does not carry its own.
std::vector<std::uint8_t> bytes_of(const sockaddr* address, int family) {
    const auto in = [](const auto& field) {
        const auto* first = reinterpret_cast<const std::uint8_t*>(&field);
        return std::vector(first, first + sizeof field);
    };
    return family == AF_INET ? in(reinterpret_cast<const sockaddr_in*>(address)->sin_addr)
                             : in(reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr);
}

void turn_on(std::uintptr_t socket, int option) {
    const int on = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, option, &on, sizeof on);
}

}  // namespace

std::vector<OwnAddress> own_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

    std::vector<OwnAddress> addresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (!entry->ifa_addr || !entry->ifa_netmask || (entry->ifa_flags & IFF_UP) == 0) continue;
        const int family = entry->ifa_addr->sa_family;
        if (family != AF_INET && family != AF_INET6) continue;
        int prefix = 0;
        for (const std::uint8_t byte : bytes_of(entry->ifa_netmask, family)) prefix += std::popcount(byte);
        addresses.push_back({medium_of(*entry), bytes_of(entry->ifa_addr, family), prefix});
    }
    return addresses;
}

void allow_many_sockets() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
#ifdef __APPLE__
    files.rlim_cur = std::min<rlim_t>(files.rlim_cur, OPEN_MAX);  // It calls the hard limit endless, and refuses that.
#endif
    setrlimit(RLIMIT_NOFILE, &files);
}

void allow_recent_port(std::uintptr_t socket) {
    turn_on(socket, SO_REUSEADDR);
}

void allow_shared_port(std::uintptr_t socket) {
#ifdef __APPLE__
    turn_on(socket, SO_REUSEPORT);
#else
    turn_on(socket, SO_REUSEADDR);
#endif
}

}  // namespace hanpan::platform

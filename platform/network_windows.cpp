#include <winsock2.h>
#include <ws2tcpip.h>

// These need the ones above.
#include <iphlpapi.h>

#include <algorithm>

#include "platform/platform.hpp"

namespace hanpan::platform {
namespace {

Medium medium_of(const IP_ADAPTER_ADDRESSES& adapter) {
    const auto is_one_of = [description = std::wstring_view(adapter.Description)](auto... words) {
        return ((description.find(words) != description.npos) || ...);
    };
    if (adapter.IfType == IF_TYPE_SOFTWARE_LOOPBACK) return Medium::loopback;
    // These call themselves Ethernet.
    if (is_one_of(L"VPN", L"TAP-", L"ZeroTier", L"Hamachi")) return Medium::tunnel;
    if (is_one_of(L"Virtual")) return Medium::bridge;
    switch (adapter.IfType) {
    case IF_TYPE_IEEE80211: return Medium::wifi;
    case IF_TYPE_ETHERNET_CSMACD: return Medium::wired;
    case IF_TYPE_PPP:
    case IF_TYPE_TUNNEL:
    case IF_TYPE_PROP_VIRTUAL: return Medium::tunnel;
    default: return Medium::other;
    }
}

std::vector<std::uint8_t> bytes_of(const sockaddr* address) {
    if (address->sa_family == AF_INET6) {
        const auto& bytes = reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr.u.Byte;
        return {std::begin(bytes), std::end(bytes)};
    }
    const auto& bytes = reinterpret_cast<const sockaddr_in*>(address)->sin_addr.S_un.S_un_b;
    return {bytes.s_b1, bytes.s_b2, bytes.s_b3, bytes.s_b4};
}

}  // namespace

std::vector<OwnAddress> own_addresses() {
    constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> room;
    ULONG size = 16'384;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        room.resize(size / sizeof room[0] + 1);
        result = GetAdaptersAddresses(AF_UNSPEC, flags, nullptr, room.data(), &size);
    }
    if (result != NO_ERROR) return {};

    std::vector<OwnAddress> addresses;
    for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) continue;
        for (const auto* own = adapter->FirstUnicastAddress; own != nullptr; own = own->Next) {
            std::vector<std::uint8_t> bytes = bytes_of(own->Address.lpSockaddr);
            // A prefix that is not known is given as 255.
            const int prefix = std::min<int>(own->OnLinkPrefixLength, 8 * bytes.size());
            addresses.push_back({medium_of(*adapter), std::move(bytes), prefix});
        }
    }
    return addresses;
}

void allow_many_sockets() {}

// That is allowed unasked. SO_REUSEADDR would let a second host take the port of the first.
void allow_recent_port(std::uintptr_t) {}

void allow_shared_port(std::uintptr_t socket) {
    const BOOL on = TRUE;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&on), sizeof on);
}

}  // namespace hanpan::platform

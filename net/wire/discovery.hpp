#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "net/found_table.hpp"
#include "net/wire/link.hpp"
#include "net/wire/udp.hpp"

namespace hanpan::net {

constexpr std::uint16_t discovery_port = 47845;
constexpr std::chrono::seconds probe_interval{1};
constexpr std::size_t most_tables_in_an_answer = 16;

/// A host's side of discovery: answers the probes from its own subnets.
class Beacon {
public:
    /// The tables to announce, or with a room code that table alone. The beacon fills in the address and the port.
    using Tables = std::function<std::vector<FoundTable>(const std::optional<std::string>& room, const Origin& asker)>;

    /// `bind` is the one address that the host listens on, or empty.
    Beacon(Loop& loop, std::string bind, std::uint16_t port, Tables tables);

private:
    void answer(std::string_view probe, UdpAddress sender);
    const Interface* interface_towards(Ipv4 sender);

    std::string bind_;
    std::uint16_t port_;
    Tables tables_;
    std::vector<Interface> interfaces_;
    Clock::time_point interfaces_expire_;
    std::list<UdpSocket> sockets_;  ///< Answers leave by the first.
};

/// A guest's side of discovery: probes every interface, at once and then each second.
class Prober {
public:
    /// Hears every answer, so the same table many times. It must not destroy the prober.
    using OnTable = std::function<void(FoundTable)>;

    /// With `bind`, only the interface of that address is probed. With `room`, only that table answers.
    Prober(Loop& loop, std::string bind, const std::optional<std::string>& room, OnTable on_table);

    /// Once more, now.
    void probe();

private:
    void keep_probing();
    void hear(std::string_view answer, UdpAddress sender);

    Loop& loop_;
    std::string bind_;
    std::string probe_;
    OnTable on_table_;
    std::optional<UdpSocket> socket_;
    Lifeline lifeline_;
};

}  // namespace hanpan::net

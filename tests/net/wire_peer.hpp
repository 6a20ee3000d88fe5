#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/json/value.hpp"

namespace hanpan::net::test {

/// A bare socket on loopback that shares no code with the program, to say what no session would.
class WirePeer {
public:
    /// Connects to that port.
    explicit WirePeer(std::uint16_t port);
    /// Also says hello, with `fields` beside the protocol.
    WirePeer(std::uint16_t port, std::string_view fields);
    WirePeer(const WirePeer&) = delete;
    WirePeer& operator=(const WirePeer&) = delete;
    ~WirePeer() { drop(); }

    /// Adds the newline.
    void say(std::string_view line) const { write(std::string(line) + "\n"); }
    void write(std::string_view bytes) const;
    void drop();

    /// Nothing once the other side has closed.
    std::optional<std::string> line();
    /// Skips to the next message of this type. Throws at any other error, or the end.
    json::Value next(std::string_view type);
    /// The next error's code, and after a slash its finer reason, if it has one.
    std::string error();
    /// The same, and throws unless the connection then closes.
    std::string last_error();
    /// Whether the other side still answers a ping.
    bool is_served();

private:
    friend class WireHost;
    WirePeer() = default;

    int socket_ = -1;
    std::string unread_;
};

/// Takes one connection at a time, to play a host that misbehaves.
class WireHost {
public:
    WireHost();

    std::uint16_t port() const;
    std::string address() const { return "127.0.0.1:" + std::to_string(port()); }
    /// Waits for a guest and its first message.
    WirePeer& accept(std::string_view first = "hello");

private:
    WirePeer door_;
    WirePeer guest_;
};

}  // namespace hanpan::net::test

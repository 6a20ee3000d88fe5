#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "net/wire/link.hpp"

namespace hanpan::net {

/// Stands between a connection's socket and its lines. It only turns bytes into other bytes, so framing, limits and
/// the output queue are the same with it as without.
class Cipher {
public:
    virtual ~Cipher() = default;

    /// Keeps a copy of what came from the socket.
    virtual void take(std::span<const char> received) = 0;
    /// Deciphers what it has taken into `space`, and returns how many bytes that made: 0 when it needs more.
    virtual std::size_t read(std::span<char> space) = 0;
    /// Adds to `output` what is to go to the socket: its own messages, and once the peer is trusted all of `plain`,
    /// which it then empties. With `is_last`, it takes its leave after that.
    virtual void seal(std::string& plain, std::string& output, bool is_last) = 0;

    /// Why it can go on no longer.
    virtual std::optional<Link::Loss> loss() const = 0;
};

}  // namespace hanpan::net

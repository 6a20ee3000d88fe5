#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "net/limits.hpp"
#include "net/wire/link.hpp"

namespace hanpan::net {

/// Whose share the limits per address take it out of, unless it is spared them.
std::optional<std::string> counted_as(const Origin& origin, const Limits& limits);

/// Slows down a search for a room code, a token or a password.
class WrongGuesses {
public:
    explicit WrongGuesses(const Limits& limits) : limits_(limits) {}

    /// Whether the address has had its share for this minute. Then right guesses must be refused too.
    bool is_barred(const Origin& origin) const;

    void note(const Origin& origin, std::string guess = {});
    /// A probe for one code is repeated for as long as somebody looks for it, and that is one guess.
    void note_once(const Origin& origin, const std::string& guess);

private:
    struct Minute {
        Clock::time_point ends;
        std::vector<std::string> guesses;
    };

    const Minute* minute_of(const Origin& origin) const;

    Limits limits_;
    std::map<std::string, Minute> by_address_;
    Clock::time_point next_sweep_;
};

}  // namespace hanpan::net

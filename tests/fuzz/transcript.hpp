#pragma once

#include <string>
#include <vector>

#include "engine/core/rules.hpp"
#include "net/update.hpp"

namespace hanpan::fuzz {

/// What a host tells the guest in seat 0 of one whole game between bots, in lines with their newlines.
struct Transcript {
    net::Welcome welcome;
    net::Roster roster;
    /// In a real-time game, only those with events, and a few between them.
    std::vector<std::string> states;

    static Transcript of(const Rules& rules, int seed);
};

}  // namespace hanpan::fuzz

#pragma once

#include <stdexcept>
#include <string>

#include "net/host.hpp"

/// What the targets share. An exception that leaves a target is a finding, as a crash is.
namespace hanpan::fuzz {

inline void expect(bool holds, const std::string& promise) {
    if (!holds) throw std::logic_error("expected " + promise);
}

/// Makes the system's entropy the same for each input, so that a finding can be had again. Call it first.
void rewind_entropy();

/// Runs all that is ready on a loop that has no thread.
void drain(net::Loop& loop);

/// A real host, which opens no socket and saves nothing.
struct Venue {
    explicit Venue(const net::Limits& limits = {}) : host(loop, limits, {archive, "server"}) {}

    net::Archive archive;
    net::Loop loop;
    net::Host host;
};

/// Does with a state what the programs do: tells it in both languages, asks bots, and plays on. Throws json::Error for
/// a view that is not sound; after that, only an event or an offer may be refused.
void use_snapshot(const std::string& game, const net::Roster& roster, const net::Snapshot& snapshot);

}  // namespace hanpan::fuzz

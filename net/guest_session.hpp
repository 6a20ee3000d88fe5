#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "net/session.hpp"

namespace hanpan::net {

struct Visit {
    std::string where;  ///< An address, with or without a port, or a room code: as a person typed it.
    std::string room;   ///< Picks a table at an address that has several.
    std::string name;
    bool watch = false;
    std::string token;  ///< From an earlier Welcome, to take its seats back.
    std::string bind;   ///< If set, a code is looked for only on the network that this address of the computer is on.
    std::filesystem::path archive;  ///< The folder to save in. Without it, nothing is saved.
};

/// Sits at a table across the network. It connects in the background, and within five seconds brings either a
/// Welcome, or an Ended with the cause.
class GuestSession : public Session {
public:
    GuestSession(const Visit& visit, Wake wake, const Limits& limits = {});
    ~GuestSession() override;

private:
    class Journey;
    std::unique_ptr<Journey> journey_;
};

}  // namespace hanpan::net

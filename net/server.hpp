#pragma once

#include <cstdint>
#include <memory>

#include "net/limits.hpp"
#include "net/save/archive.hpp"
#include "net/table_plan.hpp"

namespace hanpan::net {

/// Referees the tables that its guests open, with no seat of its own. It serves on a thread of its own for as long as
/// it lives, and tells its guests when it goes.
class Server {
public:
    /// Brings back the games that a server left unfinished in `archive` within the last week.
    /// Throws std::system_error if it cannot listen.
    explicit Server(const Listen& listen, const Limits& limits = {}, Archive archive = Archive());
    ~Server();

    std::uint16_t port() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hanpan::net

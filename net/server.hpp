#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "net/happening.hpp"
#include "net/invitation.hpp"
#include "net/limits.hpp"
#include "net/save/archive.hpp"
#include "net/table_plan.hpp"

namespace hanpan::net {

/// Well away from the ports that plain hosts move on to.
constexpr std::uint16_t usual_tls_port = 47443;

/// What a server offers beyond its plain port.
struct Service {
    std::optional<std::uint16_t> tls_port;  ///< The next free one if it is taken; 0 for any. Without it, no TLS.
    std::string address;   ///< By which guests know it. If empty, the likeliest of this computer's own.
    std::string password;  ///< To open a table. If empty, anyone may.
    Log log;
};

/// Referees the tables that its guests open, with no seat of its own. It serves on a thread of its own for as long as
/// it lives. When it goes it tells its guests, and leaves every table in its archive for the next server.
class Server {
public:
    /// Brings back the tables in `archive`, and takes its key from there or makes one.
    /// Throws std::system_error if it cannot listen, and std::runtime_error if the key is damaged.
    explicit Server(const Listen& listen, const Limits& limits = {}, Archive archive = Archive(),
                    const Service& service = {});
    ~Server();

    std::uint16_t port() const;
    /// Only if it speaks TLS.
    const Invitation& invitation() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hanpan::net

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "net/fault.hpp"
#include "net/table_plan.hpp"
#include "net/wire/destination.hpp"
#include "net/wire/link.hpp"

namespace hanpan::net {

class Certificate;

/// Takes in TCP connections for as long as it lives.
class Listener {
public:
    struct Porter {
        /// Whether to close on a caller at once, which costs next to nothing.
        std::function<bool(const Origin&)> ignores;
        std::function<void(std::unique_ptr<Link>, const Origin&)> on_link;
    };

    /// With a certificate, which must outlive it, it speaks TLS. Throws std::system_error if it cannot listen.
    Listener(Loop& loop, const Listen& listen, Porter porter, const Certificate* certificate = nullptr);
    ~Listener();

    std::uint16_t port() const;
    /// The one address that it listens on, or empty if it listens on all.
    const std::string& address() const;

private:
    class Door;
    std::unique_ptr<Door> door_;
};

/// Makes one TCP connection: with TLS if the destination has a fingerprint, and otherwise only to an address nearby.
/// Destroying it gives up, even during the look-up of a name.
class Dialer {
public:
    struct Reached {
        std::unique_ptr<Link> link;
        Destination place;  ///< With an address in place of a name, unless a fingerprint vouches for the name.
    };
    using Result = std::variant<Reached, Fault>;

    /// `on_result` is called at most once, from the loop, and may destroy the dialer.
    Dialer(Loop& loop, const Destination& destination, std::function<void(Result)> on_result);
    ~Dialer();

    bool is_looking_up() const;

private:
    class Call;
    std::unique_ptr<Call> call_;
};

}  // namespace hanpan::net

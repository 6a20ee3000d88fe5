#include "tools/proxy/proxy.hpp"

#include <string>

#include "net/limits.hpp"

namespace hanpan::proxy {
namespace {

constexpr const char* loopback = "127.0.0.1";

}  // namespace

/// One guest's link, and the link to the host that stands for it.
class Proxy::Relay {
public:
    Relay(Proxy& proxy, std::unique_ptr<net::Link> guest, std::uint16_t host_port, const Conditions& conditions)
        : loop_(proxy.loop_),
          guest_{std::move(guest), {conditions, proxy.seeds_.next()}},
          host_{nullptr, {conditions, proxy.seeds_.next()}},
          dialer_(loop_, {loopback, host_port}, [this](net::Dialer::Result result) { connect(std::move(result)); }) {}

    bool is_done() const { return !guest_.link && !host_.link; }

private:
    struct End {
        std::unique_ptr<net::Link> link;
        /// The lines that are on their way to this end. An empty one hangs up.
        Delay<std::string> coming;
    };

    void connect(net::Dialer::Result result) {
        auto* reached = std::get_if<net::Dialer::Reached>(&result);
        if (reached == nullptr) return guest_.link.reset();
        host_.link = std::move(reached->link);
        join(guest_, host_);
        join(host_, guest_);
    }

    void join(End& from, End& to) {
        from.link->open({.on_line = [this, &to](std::string_view line) { pass(std::string(line) + '\n', to); },
                         .on_loss =
                             [this, &from, &to](net::Link::Loss) {
                                 pass({}, to);
                                 from.link.reset();
                             },
                         .longest_line = net::Limits{}.host_line,
                         .most_unread_output = net::Limits{}.unread_output});
    }

    void pass(std::string line, End& to) {
        const Time now = std::chrono::duration_cast<Time>(net::Clock::now() - made_);
        const Time arrival = to.coming.send(std::move(line), now);
        loop_.at(made_ + arrival, lifeline_.guard([&to, arrival] {
            while (const auto arrived = to.coming.receive(arrival)) {
                if (arrived->empty()) to.link.reset();
                if (to.link) to.link->send(*arrived);
            }
        }));
    }

    net::Loop& loop_;
    net::Clock::time_point made_ = net::Clock::now();
    End guest_;
    End host_;
    net::Dialer dialer_;
    net::Lifeline lifeline_;
};

Proxy::Proxy(std::uint16_t host_port, const Conditions& conditions, std::uint16_t port)
    : listener_(loop_, {loopback, port},
                {.ignores = [](const net::Origin&) { return false; },
                 .on_link =
                     [=, this](std::unique_ptr<net::Link> guest, const net::Origin&) {
                         relays_.remove_if([](const Relay& relay) { return relay.is_done(); });
                         relays_.emplace_back(*this, std::move(guest), host_port, conditions);
                     }}) {
    loop_.start();
}

Proxy::~Proxy() {
    loop_.stop();
}

}  // namespace hanpan::proxy

#include "net/host_session.hpp"

#include "net/guest.hpp"
#include "net/host.hpp"

namespace hanpan::net {

HostSession::HostSession(const TablePlan& plan, Wake wake, const Limits& limits)
    : Session(limits, std::move(wake), plan.archive) {
    const std::string token = random_id();
    host_ = std::make_unique<Host>(loop(), Hall::Kind::one_table, limits, Keeping{archive(), fingerprint(token)});
    guest().recorder().leave_game_to_table(true);
    host_->hall.open(plan, token);

    auto [hosts_end, own_end] = make_pipe(loop());
    host_->reception.admit(std::move(hosts_end), Origin{});
    guest().connect(std::move(own_end), {.token = token});

    if (plan.listen) host_->listen(loop(), *plan.listen);
    loop().start();
}

HostSession::~HostSession() {
    loop().stop([this] { host_->reception.say_goodbye(); });
}

std::uint16_t HostSession::port() const {
    return host_->port();
}

std::vector<std::string> HostSession::addresses() const {
    return host_->addresses();
}

}  // namespace hanpan::net

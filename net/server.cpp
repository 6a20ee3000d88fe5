#include "net/server.hpp"

#include <algorithm>

#include "net/host.hpp"
#include "net/server_files.hpp"
#include "net/wire/nearness.hpp"
#include "net/wire/tls.hpp"
#include "platform/platform.hpp"

namespace hanpan::net {
namespace {

/// A public one if there is any.
std::string likeliest_address(const Listener& listener) {
    const std::vector<std::string> own = addresses_of({listener.address()});
    const auto found = std::ranges::find_if_not(own, is_private);
    return found != own.end() ? *found : own.empty() ? "localhost" : own.front();
}

}  // namespace

struct Server::Parts {
    Parts(const Limits& limits, Archive kept_in)
        : archive(std::move(kept_in)), host(loop, limits, {archive, std::string(Heading::kept_by_server)}) {}

    Archive archive;
    Loop loop;
    Host host;
    ServerFiles files{host.house, host.hall};
    std::unique_ptr<Certificate> certificate;
    std::optional<Listener> tls_listener;
    Invitation invitation;
};

Server::Server(const Listen& listen, const Limits& limits, Archive archive, const Service& service)
    : parts_(std::make_unique<Parts>(limits, std::move(archive))) {
    Host& host = parts_->host;
    platform::allow_many_sockets();
    host.listen(listen);
    host.house.reach = Reach::server;
    if (service.log) host.house.log = service.log;
    if (!service.password.empty()) host.hall.ask_for_password(service.password);
    if (service.tls_port) {
        parts_->certificate = parts_->files.certificate();
        const Listener& tls = parts_->tls_listener.emplace(parts_->loop, Listen{listen.bind, *service.tls_port},
                                                           host.porter(), parts_->certificate.get());
        parts_->invitation.server = {service.address.empty() ? likeliest_address(tls) : service.address, tls.port(),
                                     parts_->certificate->fingerprint()};
    }
    host.light_beacon();
    parts_->files.bring_tables_back();
    parts_->loop.start();
}

Server::~Server() {
    parts_->loop.stop([this] {
        parts_->files.put_tables_away();
        parts_->host.reception.say_goodbye();
    });
}

std::uint16_t Server::port() const {
    return parts_->host.port();
}

const Invitation& Server::invitation() const {
    return parts_->invitation;
}

}  // namespace hanpan::net

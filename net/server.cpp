#include "net/server.hpp"

#include "net/host.hpp"

namespace hanpan::net {

struct Server::Parts {
    explicit Parts(const Limits& limits) : host(loop, Hall::Kind::server, limits) {}

    Loop loop;
    Host host;
};

Server::Server(const Listen& listen, const Limits& limits) : parts_(std::make_unique<Parts>(limits)) {
    allow_many_sockets();
    parts_->host.listen(parts_->loop, listen);
    parts_->loop.start();
}

Server::~Server() {
    parts_->loop.stop([this] { parts_->host.reception.say_goodbye(); });
}

std::uint16_t Server::port() const {
    return parts_->host.port();
}

}  // namespace hanpan::net

#include "net/server.hpp"

#include "net/host.hpp"

namespace hanpan::net {

struct Server::Parts {
    Parts(const Limits& limits, Archive kept_in)
        : archive(std::move(kept_in)),
          host(loop, Hall::Kind::server, limits, {archive, std::string(Heading::kept_by_server)}) {}

    Archive archive;
    Loop loop;
    Host host;
};

Server::Server(const Listen& listen, const Limits& limits, Archive archive)
    : parts_(std::make_unique<Parts>(limits, std::move(archive))) {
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

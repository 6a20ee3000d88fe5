#include "net/wire/tcp.hpp"

#include <asio/ip/v6_only.hpp>
#include <list>
#include <system_error>
#include <vector>

#include "net/player_text.hpp"
#include "net/wire/nearness.hpp"
#include "net/wire/stream.hpp"
#include "net/wire/tls.hpp"
#include "platform/platform.hpp"

namespace hanpan::net {
namespace {

using asio::ip::tcp;
using namespace std::chrono_literals;

Destination place_of(const tcp::endpoint& endpoint) {
    asio::ip::address address = endpoint.address();
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
    }
    return {address.to_string(), endpoint.port()};
}

Origin origin_of(const tcp::endpoint& caller, const tcp::endpoint& own) {
    const Destination from = place_of(caller);
    return {from.is_loopback() ? Origin::Kind::loopback : Origin::Kind::network, from.host, place_of(own).text()};
}

asio::ip::address address_to_bind(asio::io_context& context, const std::string& typed) {
    const std::string plain = plain_spelling(typed);
    if (plain == "localhost") return asio::ip::address_v4::loopback();
    std::error_code error;
    if (plain.empty()) {
        tcp::acceptor(context).open(tcp::v6(), error);
        return error ? asio::ip::address(asio::ip::address_v4::any()) : asio::ip::address_v6::any();
    }
    asio::ip::address address = asio::ip::make_address(plain, error);
    if (error) throw std::system_error(error, "cannot listen, since that is not an IP address");
    return address;
}

std::vector<tcp::endpoint> look_up(const Destination& place) {
    asio::io_context own_context;
    std::error_code leaves_none;
    const auto found =
        tcp::resolver(own_context)
            .resolve(place.host, std::to_string(place.port), tcp::resolver::numeric_service, leaves_none);
    return {found.begin(), found.end()};
}

}  // namespace

class Listener::Door {
public:
    Door(Loop& loop, const Listen& listen, Porter porter, const Certificate* certificate)
        : loop_(loop), acceptor_(loop.context()), porter_(std::move(porter)), certificate_(certificate) {
        constexpr int ports_to_try = 100;
        const asio::ip::address wanted = address_to_bind(loop.context(), listen.bind);
        const int last_port = std::min<int>(listen.port + ports_to_try, UINT16_MAX);
        std::error_code error = try_to_listen({wanted, listen.port});
        for (int next = listen.port + 1; error == asio::error::address_in_use && next <= last_port; ++next) {
            error = try_to_listen({wanted, static_cast<std::uint16_t>(next)});
        }
        if (error) {
            const std::string place = wanted.is_unspecified() ? "" : wanted.to_string() + ", ";
            throw std::system_error(error, "cannot listen on " + place + "port " + std::to_string(listen.port));
        }
        port = acceptor_.local_endpoint().port();
        if (!wanted.is_unspecified()) address = wanted.to_string();
        accept();
    }

    std::uint16_t port = 0;
    std::string address;

private:
    std::error_code try_to_listen(const tcp::endpoint& place) {
        acceptor_ = tcp::acceptor(loop_.context(), place.protocol());
        platform::allow_recent_port(acceptor_.native_handle());
        if (place.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
        std::error_code error;
        acceptor_.bind(place, error);
        if (!error) acceptor_.listen(tcp::acceptor::max_listen_connections, error);
        return error;
    }

    void accept() {
        const auto take = [this](std::error_code error, Socket socket) {
            // Most likely out of file descriptors: trying again at once would only spin.
            if (error) return loop_.after(100ms, lifeline_.guard([this] { accept(); }));
            Origin origin = origin_of(caller_, socket.local_endpoint(error));
            origin.is_enciphered = certificate_ != nullptr;
            if (!porter_.ignores(origin)) {
                porter_.on_link(link_over(loop_, std::move(socket), certificate_ ? certificate_->cipher() : nullptr),
                                origin);
            }
            accept();
        };
        acceptor_.async_accept(loop_.context().get_executor(), caller_, lifeline_.guard(take));
    }

    Loop& loop_;
    tcp::acceptor acceptor_;
    tcp::endpoint caller_;
    Porter porter_;
    const Certificate* certificate_;
    Lifeline lifeline_;
};

Listener::Listener(Loop& loop, const Listen& listen, Porter porter, const Certificate* certificate)
    : door_(std::make_unique<Door>(loop, listen, std::move(porter), certificate)) {}

Listener::~Listener() = default;

std::uint16_t Listener::port() const {
    return door_->port;
}

const std::string& Listener::address() const {
    return door_->address;
}

class Dialer::Call {
public:
    Call(Loop& loop, const Destination& destination, std::function<void(Result)> on_result)
        : loop_(loop), destination_(destination), on_result_(std::move(on_result)) {
        std::error_code is_a_name;
        const asio::ip::address address = asio::ip::make_address(destination.host, is_a_name);
        const auto then = lifeline_.guard([this](const std::vector<tcp::endpoint>& found) { try_all(found); });
        if (!is_a_name) {
            loop.at_end_of_turn([then, place = tcp::endpoint(address, destination.port)] { then(std::vector{place}); });
            return;
        }
        loop.on_spare_thread([=]() -> Task { return [then, found = look_up(destination)] { then(found); }; });
    }

    bool is_looking_up() const { return sockets_.empty(); }

private:
    // All at once, so that an address that never answers does not hold up one that does.
    void try_all(const std::vector<tcp::endpoint>& endpoints) {
        if (endpoints.empty()) return finish(Fault::unknown_host);
        for (const tcp::endpoint& endpoint : endpoints) {
            if (destination_.fingerprint.empty() && !is_nearby(endpoint.address().to_string())) continue;
            Socket& socket = sockets_.emplace_back(loop_.context());
            socket.async_connect(endpoint, lifeline_.guard([=, this, &socket](std::error_code error) {
                if (!error) return finish(reached(std::move(socket), endpoint));
                if (error == asio::error::connection_refused) cause_ = Fault::nobody_hosting;
                if (++failures_ == sockets_.size()) finish(cause_);
            }));
        }
        if (sockets_.empty()) finish(Fault::not_nearby);
    }

    Reached reached(Socket socket, const tcp::endpoint& endpoint) {
        if (destination_.fingerprint.empty()) return {link_over(loop_, std::move(socket), nullptr), place_of(endpoint)};
        return {link_over(loop_, std::move(socket), tls_to(destination_.fingerprint)), destination_};
    }

    void finish(Result result) {
        lifeline_.cut();
        std::exchange(on_result_, nullptr)(std::move(result));
    }

    Loop& loop_;
    Destination destination_;
    std::function<void(Result)> on_result_;
    std::list<Socket> sockets_;
    std::size_t failures_ = 0;
    Fault cause_ = Fault::unreachable;
    Lifeline lifeline_;
};

Dialer::Dialer(Loop& loop, const Destination& destination, std::function<void(Result)> on_result)
    : call_(std::make_unique<Call>(loop, destination, std::move(on_result))) {}

Dialer::~Dialer() = default;

bool Dialer::is_looking_up() const {
    return call_->is_looking_up();
}

}  // namespace hanpan::net

#include "net/wire/tcp.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <list>
#include <system_error>
#include <vector>

#include "net/player_text.hpp"
#include "net/wire/line_buffer.hpp"

namespace hanpan::net {
namespace {

using asio::ip::tcp;
using namespace std::chrono_literals;

/// Naming the executor spares each operation a trip through a type-erased one.
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

/// A connected socket. Its pending operations keep it alive after its link has gone, to see the last words out.
class Stream : public std::enable_shared_from_this<Stream> {
public:
    Stream(Loop& loop, Socket socket) : loop_(loop), socket_(std::move(socket)) {
        std::error_code shows_in_the_first_read;
        socket_.set_option(tcp::no_delay(true), shows_in_the_first_read);
        socket_.non_blocking(true, shows_in_the_first_read);
    }

    void open(Link::Reader reader) {
        reader_ = std::move(reader);
        if (std::exchange(is_heard_, true)) return;
        lines_ = LineBuffer(reader_.longest_line);
        read();
    }

    void send(std::string_view line) {
        output_ += line;
        write_soon();
    }

    // Closing a socket that has unread input resets the connection, which may destroy the error that the peer has yet
    // to read. So this stops writing and goes on reading, until the peer closes or has had its time.
    void hang_up() {
        is_heard_ = false;
        is_hung_up_ = true;
        if (!socket_.is_open()) return;
        write_soon();
        loop_.after(2s, [stream = weak_from_this()] {
            if (const auto self = stream.lock()) self->close();
        });
    }

private:
    void read() {
        if (!is_heard_) lines_ = LineBuffer();
        const std::span<char> space = lines_.space();
        socket_.async_read_some(asio::buffer(space.data(), space.size()),
                                [self = shared_from_this()](std::error_code error, std::size_t bytes) {
                                    error ? self->fail(Link::Loss::closed) : self->take(bytes);
                                });
    }

    void take(std::size_t bytes) {
        write_soon();  // first in line, so that whoever acted is the first to hear what came of it
        lines_.filled(bytes);
        while (is_heard_) {
            const auto line = lines_.next_line();
            if (!line) break;
            reader_.on_line(*line);
        }
        if (lines_.has_overflowed()) report(Link::Loss::line_too_long);
        read();
    }

    void write_soon() {
        if (std::exchange(will_write_, true)) return;
        loop_.at_end_of_turn([self = shared_from_this()] {
            self->will_write_ = false;
            self->write();
        });
    }

    void write() {
        if (!output_.empty() && !is_clogged_) {
            std::error_code error;
            output_.erase(0, socket_.send(asio::buffer(output_), 0, error));
            // Reading reports a broken connection, after whatever the peer said last.
            if (error && error != asio::error::would_block) output_.clear();
            if (!output_.empty()) wait_for_room();
        }
        if (output_.size() > reader_.most_unread_output) fail(Link::Loss::output_unread);
        if (output_.empty() && is_hung_up_) {
            std::error_code is_gone_already;
            socket_.shutdown(Socket::shutdown_send, is_gone_already);
        }
    }

    void wait_for_room() {
        is_clogged_ = true;
        socket_.async_wait(Socket::wait_write, [self = shared_from_this()](std::error_code) {
            self->is_clogged_ = false;
            self->write();
        });
    }

    void fail(Link::Loss loss) {
        close();
        report(loss);
    }

    void report(Link::Loss loss) {
        if (std::exchange(is_heard_, false)) reader_.on_loss(loss);
    }

    void close() {
        std::error_code is_closed_anyway;
        socket_.close(is_closed_anyway);
        output_.clear();
    }

    Loop& loop_;
    Socket socket_;
    Link::Reader reader_;
    LineBuffer lines_;
    std::string output_;
    bool is_heard_ = false;
    bool is_hung_up_ = false;
    bool will_write_ = false;
    bool is_clogged_ = false;
};

class TcpLink final : public Link {
public:
    TcpLink(Loop& loop, Socket socket) : stream_(std::make_shared<Stream>(loop, std::move(socket))) {}
    ~TcpLink() override { stream_->hang_up(); }

    void open(Reader reader) override { stream_->open(std::move(reader)); }
    void send(std::string_view line) override { stream_->send(line); }

private:
    std::shared_ptr<Stream> stream_;
};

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
    Door(Loop& loop, const Listen& listen, OnLink on_link)
        : loop_(loop), acceptor_(loop.context()), on_link_(std::move(on_link)) {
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
        acceptor_.set_option(tcp::acceptor::reuse_address(true));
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
            const Origin origin = origin_of(caller_, socket.local_endpoint(error));
            on_link_(std::make_unique<TcpLink>(loop_, std::move(socket)), origin);
            accept();
        };
        acceptor_.async_accept(loop_.context().get_executor(), caller_, lifeline_.guard(take));
    }

    Loop& loop_;
    tcp::acceptor acceptor_;
    tcp::endpoint caller_;
    OnLink on_link_;
    Lifeline lifeline_;
};

Listener::Listener(Loop& loop, const Listen& listen, OnLink on_link)
    : door_(std::make_unique<Door>(loop, listen, std::move(on_link))) {}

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
        : loop_(loop), on_result_(std::move(on_result)) {
        std::error_code is_a_name;
        const asio::ip::address address = asio::ip::make_address(destination.host, is_a_name);
        if (!is_a_name) {
            try_all({{address, destination.port}});
            return;
        }
        const auto then = lifeline_.guard([this](const std::vector<tcp::endpoint>& found) { try_all(found); });
        loop.on_spare_thread([=]() -> Task { return [then, found = look_up(destination)] { then(found); }; });
    }

    bool is_looking_up() const { return sockets_.empty(); }

private:
    // All at once, so that an address that never answers does not hold up one that does.
    void try_all(const std::vector<tcp::endpoint>& endpoints) {
        if (endpoints.empty()) return finish(Fault::unknown_host);
        for (const tcp::endpoint& endpoint : endpoints) {
            Socket& socket = sockets_.emplace_back(loop_.context());
            socket.async_connect(endpoint, lifeline_.guard([=, this, &socket](std::error_code error) {
                if (!error)
                    return finish(Reached{std::make_unique<TcpLink>(loop_, std::move(socket)), place_of(endpoint)});
                if (error == asio::error::connection_refused) cause_ = Fault::nobody_hosting;
                if (++failures_ == sockets_.size()) finish(cause_);
            }));
        }
    }

    void finish(Result result) {
        lifeline_.cut();
        std::exchange(on_result_, nullptr)(std::move(result));
    }

    Loop& loop_;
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

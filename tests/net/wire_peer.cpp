#include "tests/net/wire_peer.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "tests/net/player.hpp"

namespace hanpan::net::test {
namespace {

template <class Result>
Result checked(Result result, const char* call) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), call);
    return result;
}

int open_socket() {
    const int opened = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
    const timeval wait{.tv_sec = patience.count()};
    const int on = 1;
    setsockopt(opened, SOL_SOCKET, SO_RCVTIMEO, &wait, sizeof wait);
    setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return opened;
}

sockaddr_in loopback(std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

}  // namespace

WirePeer::WirePeer(std::uint16_t port) : socket_(open_socket()) {
    const sockaddr_in address = loopback(port);
    checked(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
}

WirePeer::WirePeer(std::uint16_t port, std::string_view fields) : WirePeer(port) {
    say(R"({"t":"hello","protocol":1)" + std::string(fields.empty() ? "" : ",").append(fields) + "}");
}

// A peer that has closed is found out by reading.
void WirePeer::write(std::string_view bytes) const {
    send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void WirePeer::drop() {
    if (socket_ >= 0) close(std::exchange(socket_, -1));
}

std::optional<std::string> WirePeer::line() {
    while (unread_.find('\n') == std::string::npos) {
        std::array<char, 4096> bytes{};
        const ssize_t count = checked(recv(socket_, bytes.data(), bytes.size(), 0), "recv");
        if (count == 0) return std::nullopt;
        unread_.append(bytes.data(), count);
    }
    std::string first = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, first.size() + 1);
    return first;
}

json::Value WirePeer::next(std::string_view type) {
    while (const std::optional<std::string> text = line()) {
        json::Value message = json::Value::parse(*text);
        if (message["t"].string() == type) return message;
        if (message["t"].string() == "error") throw std::runtime_error("unexpected " + *text);
    }
    throw std::runtime_error("closed before any " + std::string(type));
}

std::string WirePeer::error() {
    const json::Value message = next("error");
    std::string code(message["code"].string());
    return message["why"].is_null() ? code : code.append("/").append(message["why"].string());
}

std::string WirePeer::last_error() {
    std::string code = error();
    if (line()) throw std::runtime_error("the connection stayed open after " + code);
    return code;
}

bool WirePeer::is_served() {
    say(R"({"t":"ping","n":7})");
    return next("pong")["n"].integer() == 7;
}

WireHost::WireHost() {
    door_.socket_ = open_socket();
    const sockaddr_in address = loopback(0);
    checked(bind(door_.socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), "bind");
    checked(listen(door_.socket_, 1), "listen");
}

std::uint16_t WireHost::port() const {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    checked(getsockname(door_.socket_, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
    return ntohs(address.sin_port);
}

WirePeer& WireHost::accept(std::string_view first) {
    guest_.drop();
    guest_.unread_.clear();
    guest_.socket_ = checked(::accept(door_.socket_, nullptr, nullptr), "accept");
    guest_.next(first);
    return guest_;
}

}  // namespace hanpan::net::test

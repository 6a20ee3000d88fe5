#include "net/wire/udp.hpp"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

namespace hanpan::net {
namespace {

using asio::ip::udp;

udp::endpoint endpoint_of(UdpAddress address) {
    return {asio::ip::address_v4(address.host.bits), address.port};
}

}  // namespace

struct UdpSocket::Parts {
    udp::socket socket;
    OnDatagram on_datagram;
    std::array<char, 1500> datagram{};
    udp::endpoint sender;
    Lifeline lifeline;

    void receive() {
        const auto take = [this](std::error_code error, std::size_t bytes) {
            if (!error) on_datagram({datagram.data(), bytes}, {{sender.address().to_v4().to_uint()}, sender.port()});
            receive();
        };
        socket.async_receive_from(asio::buffer(datagram), sender, lifeline.guard(take));
    }
};

UdpSocket::UdpSocket(Loop& loop, UdpAddress local, OnDatagram on_datagram)
    : parts_(new Parts{udp::socket(loop.context()), std::move(on_datagram)}) {
    udp::socket& socket = parts_->socket;
    std::error_code error;
    socket.open(udp::v4(), error);
    // Asking to share any free port could be answered with one that is in use.
    if (!error && local.port != 0) platform::allow_shared_port(socket.native_handle());
    if (!error) socket.set_option(udp::socket::broadcast(true), error);
    if (!error) socket.non_blocking(true, error);
    if (!error) socket.bind(endpoint_of(local), error);
    if (error) {
        socket.close(error);
    } else {
        parts_->receive();
    }
}

UdpSocket::~UdpSocket() = default;

void UdpSocket::send(std::string_view datagram, UdpAddress receiver) {
    std::error_code is_as_good_as_lost;
    parts_->socket.send_to(asio::buffer(datagram), endpoint_of(receiver), 0, is_as_good_as_lost);
}

}  // namespace hanpan::net

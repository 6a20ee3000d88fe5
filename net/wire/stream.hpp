#pragma once

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <memory>

#include "net/wire/cipher.hpp"
#include "net/wire/link.hpp"

/// Only tcp.cpp includes this, since Asio is slow to compile.
namespace hanpan::net {

/// Naming the executor spares each operation a trip through a type-erased one.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

/// Lines over a connected socket: in the clear, if there is no `cipher`.
std::unique_ptr<Link> link_over(Loop& loop, Socket socket, std::unique_ptr<Cipher> cipher);

}  // namespace hanpan::net

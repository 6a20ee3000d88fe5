#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "net/loop.hpp"

namespace hanpan::net {

/// One end of a stream of lines. Destroying it hangs up, and what was sent before still reaches the other end.
class Link {
public:
    enum class Loss { closed, line_too_long, output_unread, untrusted };

    /// These are called from the loop, never from within `send`. They may destroy the link.
    struct Reader {
        std::function<void(std::string_view line)> on_line;
        std::function<void(Loss)> on_loss;  ///< Nothing is read after this.
        std::size_t longest_line = 0;
        std::size_t most_unread_output = 0;
    };

    virtual ~Link() = default;

    /// Call this before anything else. It may be called again to change readers, but not from within one.
    virtual void open(Reader reader) = 0;
    /// Takes one line, with its newline. It never blocks.
    virtual void send(std::string_view line) = 0;
};

/// Where a link comes from.
struct Origin {
    enum class Kind { this_process, loopback, network };

    Kind kind = Kind::this_process;
    std::string address;
    std::string came_in_at;  ///< This computer's own address and port, as Destination::text has them.
    bool is_enciphered = false;
};

/// The two ends of a link within this process, which has no limits.
std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> make_pipe(Loop& loop);

}  // namespace hanpan::net

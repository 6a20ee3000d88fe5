#pragma once

#include <array>
#include <optional>

#include "engine/core/dice.hpp"
#include "net/wire/tcp.hpp"

namespace hanpan::bench {

/// Four guests who open a table of town on a server and make random moves, one at a time. After a game they open
/// another. They search their lines and never parse them, so that they cost less than the host that they measure.
class Foursome {
public:
    struct News {
        net::Task on_rest;                                    ///< All four have the latest state.
        std::function<void(net::Clock::duration)> on_answer;  ///< The mover has, this long after it sent its move.
    };

    Foursome(net::Loop& loop, net::Destination server, Dice& dice, News news);

    /// Call this once after each `on_rest`.
    void move();

private:
    struct Guest {
        std::optional<net::Dialer> dialer;
        std::unique_ptr<net::Link> link;
        std::string legal;
    };

    void dial(Guest& guest, const std::string& wish);
    void hear(Guest& guest, std::string_view line);
    void take_welcome(const Guest& guest, std::string_view line);
    void take_state(Guest& guest, std::string_view line);
    void open_table();

    net::Loop& loop_;
    net::Destination server_;
    Dice& dice_;
    News news_;
    std::array<Guest, 4> guests_;
    std::string ask_;
    std::size_t told_ = 0;
    const Guest* mover_ = nullptr;
    net::Clock::time_point moved_at_;
};

}  // namespace hanpan::bench

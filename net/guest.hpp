#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/fault.hpp"
#include "net/limits.hpp"
#include "net/update.hpp"
#include "net/wire/link.hpp"
#include "net/wire/requests.hpp"

namespace hanpan::net {

/// A guest keeps finer time than its host, to be back soon after the network is.
constexpr int ticks_per_beat = 4;

/// A session's end of the link to its table, wherever that is: says hello, keeps the pulse, and turns lines into
/// updates.
class Guest {
public:
    struct Ear {
        /// It may throw json::Error for an update that makes no sense.
        std::function<void(Update)> on_update;
        /// The link is gone, and `last` is an Ended that says why.
        std::function<void(const Update& last)> on_loss;
    };

    Guest(const Limits& limits, Ear ear) : limits_(limits), ear_(std::move(ear)) {}

    /// In place of any earlier link.
    void connect(std::unique_ptr<Link> link, request::Hello hello);
    /// What is sent while there is no link follows the next hello.
    void send(const std::string& line);
    void hang_up();

    /// Call this `ticks_per_beat` times a beat.
    void tick();
    /// Whether the link has missed a beat.
    bool is_quiet() const { return silent_ticks_ > ticks_per_beat + 1; }

    /// From any thread.
    std::chrono::microseconds round_trip() const { return round_trip_; }

private:
    void hear(std::string_view line);
    std::optional<Update::News> understand(const json::Value& message);
    std::optional<Update::News> understand_table(std::string_view type, const json::Value& message);
    void lose(Fault fault);

    void ping();
    void time_round_trip(const json::Value& pong);

    Limits limits_;
    Ear ear_;
    std::unique_ptr<Link> link_;
    std::vector<std::string> unsent_;

    std::optional<Seats> seats_;  ///< Nothing until it is welcomed on this link.
    int seats_at_table_ = 0;

    Clock::time_point began_ = Clock::now();
    int ticks_ = 0;
    int silent_ticks_ = 0;
    std::atomic<std::chrono::microseconds> round_trip_{};
};

}  // namespace hanpan::net

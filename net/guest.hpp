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
#include "net/save/recorder.hpp"
#include "net/update.hpp"
#include "net/wire/link.hpp"
#include "net/wire/requests.hpp"

namespace hanpan::net {

/// A session's end of the link to its table, wherever that is: says hello, keeps the pulse, and turns lines into
/// updates. It lives on the loop.
class Guest {
public:
    Guest(Loop& loop, const Limits& limits, Archive& archive, std::function<void(Update)> deliver);

    void connect(std::unique_ptr<Link> link, const request::Hello& hello);
    /// What is sent before there is a link follows the hello.
    void send(const std::string& line);
    void leave();
    /// Hangs up, and delivers the last update.
    void end(Fault fault);

    Recorder& recorder() { return recorder_; }
    bool is_welcomed() const { return seats_.has_value(); }
    /// From any thread.
    std::chrono::microseconds round_trip() const { return round_trip_; }

private:
    void hear(std::string_view line);
    std::optional<Update::News> understand(const json::Value& message);
    std::optional<Update::News> understand_table(std::string_view type, const json::Value& message);
    void end(Update last);

    void beat();
    void time_round_trip(const json::Value& pong);

    Loop& loop_;
    Limits limits_;
    Recorder recorder_;
    std::function<void(Update)> deliver_;
    std::unique_ptr<Link> link_;
    std::vector<std::string> unsent_;
    bool has_ended_ = false;

    std::optional<Seats> seats_;
    int seats_at_table_ = 0;

    Clock::time_point began_ = Clock::now();
    int silent_beats_ = 0;
    std::atomic<std::chrono::microseconds> round_trip_{};
    Lifeline pulse_;
};

}  // namespace hanpan::net

#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "app/cli/style.hpp"
#include "net/happening.hpp"

namespace hanpan::cli {

/// Prints a server's happenings, one a line, on a thread of its own: output that nobody reads must hold up no table.
/// When too many lines wait, it counts the rest and says how many were left out.
class ServerLog {
public:
    explicit ServerLog(Style style) : style_(style) {}
    /// Prints what is left. If that is stuck, it ends the program, as a success.
    ~ServerLog();

    /// From any thread. Nothing is printed before `start`.
    void note(const net::Happening& happening);
    void start();

private:
    struct Entry {
        std::chrono::system_clock::time_point time;
        net::Happening happening;
    };

    void print_until_stopped();

    Style style_;
    std::mutex mutex_;
    std::condition_variable has_changed_;
    std::vector<Entry> waiting_;
    int left_out_ = 0;
    bool must_stop_ = false;
    bool has_stopped_ = false;
    std::thread printer_;
};

}  // namespace hanpan::cli

#include "app/cli/server_log.hpp"

#include <fmt/chrono.h>

#include <cstdlib>
#include <utility>

#include "app/cli/output.hpp"

namespace hanpan::cli {
namespace {

using namespace std::chrono_literals;
using Fields = std::initializer_list<std::pair<std::string_view, std::string_view>>;

void print_line(Style style, std::chrono::system_clock::time_point time, std::string_view event, Fields fields) {
    const std::string when = fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
    if (style.json) {
        return print_object([&](json::Writer& out) {
            out.key("t").word("log");
            out.key("time").word(when);
            out.key("event").word(event);
            for (const auto& [key, value] : fields) {
                if (!value.empty()) out.key(key).string(value);
            }
        });
    }
    std::string line = fmt::format("{} {}", when, event);
    for (const auto& [key, value] : fields) {
        if (value.empty()) continue;
        line += fmt::format(" {}=", key);
        // In quotes, so that a name cannot pass for further fields.
        key == "name" ? json::Writer(line).string(value) : void(line += value);
    }
    print_unbroken(line);
}

}  // namespace

ServerLog::~ServerLog() {
    if (!printer_.joinable()) return;
    std::unique_lock lock(mutex_);
    must_stop_ = true;
    has_changed_.notify_all();
    if (!has_changed_.wait_for(lock, 2s, [&] { return has_stopped_; })) std::_Exit(EXIT_SUCCESS);
    lock.unlock();
    printer_.join();
}

void ServerLog::note(const net::Happening& happening) {
    constexpr std::size_t most_waiting = 10'000;
    const std::lock_guard lock(mutex_);
    if (waiting_.size() == most_waiting) {
        ++left_out_;
        return;
    }
    waiting_.push_back({std::chrono::system_clock::now(), happening});
    if (waiting_.size() == 1) has_changed_.notify_all();
}

void ServerLog::start() {
    printer_ = std::thread([this] { print_until_stopped(); });
}

void ServerLog::print_until_stopped() {
    constexpr std::size_t id_in_file_names = 12;
    std::unique_lock lock(mutex_);
    while (!has_stopped_) {
        has_changed_.wait(lock, [&] { return must_stop_ || !waiting_.empty(); });
        // A busy server then wakes this thread once for many lines.
        const bool is_last = has_changed_.wait_for(lock, 50ms, [&] { return must_stop_; });
        const std::vector<Entry> entries = std::exchange(waiting_, {});
        const int left_out = std::exchange(left_out_, 0);
        lock.unlock();
        for (const auto& [time, it] : entries) {
            print_line(style_, time, name_of(it.kind),
                       {{"table", it.table.substr(0, id_in_file_names)},
                        {"game", it.game},
                        {"address", it.address},
                        {"name", it.name},
                        {"why", it.why}});
        }
        const auto now = std::chrono::system_clock::now();
        if (left_out > 0) print_line(style_, now, "left_out", {{"lines", std::to_string(left_out)}});
        if (is_last) print_line(style_, now, "stopped", {});
        lock.lock();
        has_stopped_ = is_last;
    }
    has_changed_.notify_all();
}

}  // namespace hanpan::cli

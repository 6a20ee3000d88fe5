// Plays at a server's tables, and prints what its moves cost. With 0 moves a second, each follows the last at once.
#include <ctime>
#include <deque>
#include <future>
#include <thread>

#include "platform/platform.hpp"
#include "tests/bench/figures.hpp"
#include "tests/bench/load/foursome.hpp"

namespace hanpan::bench {
namespace {

using namespace std::chrono_literals;
using net::Clock;
using Seconds = std::chrono::duration<double>;
using Microseconds = std::chrono::duration<double, std::micro>;

Seconds cpu_time_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("there is no such process");
    }
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

class Load {
public:
    Load(net::Destination server, int tables, double moves_a_second)
        : server_(std::move(server)), wanted_(tables), moves_a_second_(moves_a_second) {
        seat_one_more();
        loop_.start();
    }

    void wait_until_seated() { all_seated_.get_future().wait(); }

    void start_timing() {
        loop_.post([this] { waits_.clear(); });
    }

    /// Returns each timed move's wait for its state, in microseconds.
    std::vector<double> stop() {
        loop_.stop();
        return waits_;
    }

private:
    void seat_one_more() {
        const std::size_t table = tables_.size();
        if (table == wanted_) return all_seated_.set_value();
        const auto on_rest = [this, table, is_new = true]() mutable {
            if (std::exchange(is_new, false)) seat_one_more();
            move_in_time(tables_[table]);
        };
        const auto on_answer = [this](Clock::duration wait) { waits_.push_back(Microseconds(wait).count()); };
        tables_.emplace_back(loop_, server_, dice_, Foursome::News{on_rest, on_answer});
    }

    // People keep no beat: a pause is anything up to twice the mean.
    void move_in_time(Foursome& table) {
        if (moves_a_second_ == 0) return table.move();
        const auto pause = std::chrono::microseconds(dice_.draw(static_cast<int>(2e6 / moves_a_second_)));
        loop_.after(pause, [&table] { table.move(); });
    }

    net::Loop loop_;
    net::Destination server_;
    std::size_t wanted_;
    double moves_a_second_;
    SeededDice dice_{1};
    std::deque<Foursome> tables_;
    std::promise<void> all_seated_;
    std::vector<double> waits_;
};

void measure(const net::Destination& server, pid_t process, int tables, double moves_a_second, Seconds length) {
    platform::allow_many_sockets();
    const Seconds when_empty = cpu_time_of(process);
    Load load(server, tables, moves_a_second);
    load.wait_until_seated();
    print("seating_cpu_us", Microseconds(cpu_time_of(process) - when_empty).count() / tables);
    std::this_thread::sleep_for(length / 4);

    load.start_timing();
    const Seconds before = cpu_time_of(process);
    std::this_thread::sleep_for(length);
    const std::vector<double> waits = load.stop();
    const Seconds used = cpu_time_of(process) - before;

    print("cpu_us", Microseconds(used).count() / waits.size());
    print("core_percent", 100 * used / length);
    print("p50_us", percentile(waits, 50));
    print("p99_us", percentile(waits, 99));
}

}  // namespace
}  // namespace hanpan::bench

int main(int count, char** words) try {
    using namespace hanpan;
    if (count != 7)
        throw std::invalid_argument("usage: load_bench PORT FINGERPRINT|'' PID TABLES MOVES-A-SECOND SECONDS");
    const net::Destination server{"127.0.0.1", static_cast<std::uint16_t>(std::stoi(words[1])), words[2]};
    bench::measure(server, std::stoi(words[3]), std::stoi(words[4]), std::stod(words[5]),
                   bench::Seconds(std::stod(words[6])));
    return 0;
} catch (const std::exception& failure) {
    fmt::print(stderr, "load_bench: {}\n", failure.what());
    return 1;
}

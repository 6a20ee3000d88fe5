#include <list>
#include <thread>

#include "net/host_session.hpp"
#include "tests/app/games/dodge/remote_pilot.hpp"
#include "tests/bench/dodge/measures.hpp"
#include "tests/bench/figures.hpp"
#include "tools/proxy/proxy.hpp"

namespace hanpan::dodge {
namespace {

using namespace std::chrono_literals;

/// Bots that are soon hit, since it takes hundreds of hits to count those that are unfair.
struct PoorTable {
    static constexpr int guests = 2;

    PoorTable(const proxy::Conditions& conditions, Level level, Feel& feel) : proxy(host.port(), conditions) {
        for (int guest = 0; guest < guests; ++guest) pilots.emplace_back(proxy.port(), level, feel);
    }

    void frame(Seconds passed) {
        while (host.next()) {
        }
        for (RemotePilot& pilot : pilots) pilot.frame(passed);
    }

    net::HostSession host{table_for(guests, Difficulty::hard), [] {}};
    proxy::Proxy proxy;
    std::list<RemotePilot> pilots;
};

}  // namespace

void measure_link(const proxy::Conditions& conditions) {
    Feel feel;
    std::list<PoorTable> tables;
    for (int table = 0; table < 24; ++table)
        tables.emplace_back(conditions, table % 3 == 0 ? Level::easy : Level::random, feel);

    const net::Clock::time_point start = net::Clock::now();
    for (net::Clock::time_point last = start; last < start + 60s;) {
        std::this_thread::sleep_until(last + 16'667us);
        const net::Clock::time_point now = net::Clock::now();
        for (PoorTable& table : tables) table.frame(now - last);
        last = now;
    }

    const auto large = std::ranges::count_if(feel.corrections, [](float correction) { return correction >= 2; });
    bench::print("corrections", feel.corrections.size());
    bench::print("large", large);
    bench::print("largest", feel.correction_at(100));
    bench::print("hits", feel.hits);
    bench::print("unfair_hits", feel.unfair_hits);
}

}  // namespace hanpan::dodge

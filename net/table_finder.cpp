#include "net/table_finder.hpp"

#include <algorithm>
#include <mutex>

#include "net/wire/discovery.hpp"

namespace hanpan::net {
namespace {

constexpr std::size_t most_tables = 256;
constexpr auto half_an_interval = std::chrono::milliseconds(probe_interval) / 2;
/// Wi-Fi loses broadcasts often, so a table may miss two probes.
constexpr auto table_lasts = 3 * probe_interval + half_an_interval;
constexpr auto path_lasts = probe_interval + half_an_interval;

bool is_same_table(const FoundTable& one, const FoundTable& other) {
    return one.table == other.table && one.room == other.room && one.port == other.port;
}

}  // namespace

class TableFinder::Search {
public:
    Search(Wake wake, const std::string& bind)
        : wake_(std::move(wake)), prober_(loop_, bind, std::nullopt, [this](const FoundTable& table) {
              if (note(table) && wake_) wake_();
          }) {
        expire_now_and_then();
        loop_.start();
    }

    ~Search() { loop_.stop(); }

    std::vector<FoundTable> tables() const {
        const std::lock_guard lock(mutex_);
        std::vector<FoundTable> tables(sightings_.size());
        std::ranges::transform(sightings_, tables.begin(), &Sighting::table);
        return tables;
    }

private:
    struct Sighting {
        FoundTable table;
        Clock::time_point time;
    };

    /// Returns whether the list has changed.
    bool note(const FoundTable& table) {
        const std::lock_guard lock(mutex_);
        const Clock::time_point now = Clock::now();
        const auto known =
            std::ranges::find_if(sightings_, [&](const Sighting& seen) { return is_same_table(seen.table, table); });
        if (known == sightings_.end()) {
            if (sightings_.size() == most_tables) return false;
            sightings_.push_back({table, now});
            return true;
        }
        // The path that answered first is kept for as long as it answers.
        if (known->table.address != table.address && now - known->time < path_lasts) return false;
        return std::exchange(*known, {table, now}).table != table;
    }

    bool forget_the_silent() {
        const std::lock_guard lock(mutex_);
        const Clock::time_point now = Clock::now();
        return std::erase_if(sightings_, [&](const Sighting& seen) { return now - seen.time > table_lasts; }) > 0;
    }

    void expire_now_and_then() {
        if (forget_the_silent() && wake_) wake_();
        loop_.after(half_an_interval, [this] { expire_now_and_then(); });
    }

    Wake wake_;
    mutable std::mutex mutex_;
    std::vector<Sighting> sightings_;
    Loop loop_;
    Prober prober_;
};

TableFinder::TableFinder(Wake wake, const std::string& bind)
    : search_(std::make_unique<Search>(std::move(wake), bind)) {}

TableFinder::~TableFinder() = default;

std::vector<FoundTable> TableFinder::tables() const {
    return search_->tables();
}

}  // namespace hanpan::net

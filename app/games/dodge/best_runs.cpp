#include "app/games/dodge/best_runs.hpp"

#include <algorithm>
#include <functional>

namespace hanpan::dodge {

BestRuns::BestRuns(std::filesystem::path file) : file_(std::move(file), 1), contents_(file_.load<Contents>()) {}

std::vector<Run> BestRuns::of(League league) const {
    std::vector<Run> runs;
    for (const Run& run : contents_.runs) {
        // After any that are as long, since a record stands until it is beaten.
        if (run.league == league)
            runs.insert(std::ranges::upper_bound(runs, run.survived, std::greater{}, &Run::survived), run);
    }
    runs.resize(std::min(runs.size(), kept_per_league));
    return runs;
}

std::optional<int> BestRuns::add(const Run& run) {
    // Another window may have added a run meanwhile, or this very one.
    contents_ = file_.load<Contents>();
    if (std::ranges::find(contents_.runs, run) == contents_.runs.end()) contents_.runs.push_back(run);

    const std::vector<Run> best = of(run.league);
    std::erase_if(contents_.runs, [&](const Run& other) { return other.league == run.league; });
    contents_.runs.insert(contents_.runs.end(), best.begin(), best.end());

    const auto place = std::ranges::find(best, run);
    if (place == best.end()) return std::nullopt;
    file_.save(contents_);
    return static_cast<int>(place - best.begin()) + 1;
}

}  // namespace hanpan::dodge

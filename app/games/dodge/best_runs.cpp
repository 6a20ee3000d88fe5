#include "app/games/dodge/best_runs.hpp"

#include <algorithm>
#include <iterator>

namespace hanpan::dodge {

BestRuns::BestRuns(std::filesystem::path file) : file_(std::move(file), 1), contents_(file_.load<Contents>()) {}

std::vector<Run> BestRuns::of(League league) const {
    std::vector<Run> runs;
    std::ranges::copy_if(contents_.runs, std::back_inserter(runs),
                         [&](const Run& run) { return run.league == league; });
    std::ranges::stable_sort(runs, std::greater{}, &Run::survived);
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

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/storage.hpp"
#include "engine/dodge/state.hpp"

namespace hanpan::dodge {

/// Runs are only compared within one league, since bots carry a team a long way.
struct League {
    Difficulty difficulty = Difficulty::normal;
    bool with_bots = false;

    bool operator==(const League&) const = default;
};

struct Run {
    League league;
    Tick survived = 0;
    int wave = 1;
    std::vector<std::string> names;  ///< Of the people in the team.

    bool operator==(const Run&) const = default;
    static void describe(auto& self, auto& field) {
        field("difficulty", self.league.difficulty);
        field("with_bots", self.league.with_bots);
        field("survived", self.survived, any_tick);
        field("wave", self.wave);
        field("names", self.names);
    }
};

/// The longest runs that were played at this computer.
class BestRuns {
public:
    static constexpr std::size_t kept_per_league = 5;

    explicit BestRuns(std::filesystem::path file);

    /// The longest first.
    std::vector<Run> of(League league) const;
    /// Keeps the run if it is among the best of its league, and returns its place there, from 1.
    std::optional<int> add(const Run& run);

    std::optional<storage::Notice> take_notice() { return file_.take_notice(); }

private:
    struct Contents {
        std::vector<Run> runs;

        static void describe(auto& self, auto& field) { field("runs", self.runs); }
    };

    storage::File file_;
    Contents contents_;
};

}  // namespace hanpan::dodge

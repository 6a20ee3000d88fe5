#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <future>
#include <thread>

#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "app/text/catalogue.hpp"
#include "app/text/grammar.hpp"
#include "engine/core/json/codec.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

/// A line on the terminal that is written over, and wiped at the end.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (is_shown_) show("");
    }

    void show(const std::string& text) {
        std::fputs("\r\x1b[K", stderr);
        std::fputs(text.c_str(), stderr);
        is_shown_ = true;
    }

private:
    bool is_shown_ = false;
};

Tally play_all(const Sim& sim, const text::Catalogue& say) {
    std::atomic<std::int64_t> begun = 0;
    const auto play_some = [&] {
        Tally tally;
        for (std::int64_t number = begun++; number < sim.games; number = begun++) tally += play_game(sim, number);
        return tally;
    };
    // A trace prints its games in order.
    if (sim.trace) return play_some();

    std::vector<std::future<Tally>> cores(std::clamp<std::int64_t>(std::thread::hardware_concurrency(), 1, sim.games));
    for (auto& core : cores) core = std::async(std::launch::async, play_some);

    ProgressLine progress;
    Tally total;
    for (auto& core : cores) {
        while (platform::is_terminal(platform::Stream::errors) && core.wait_for(200ms) == std::future_status::timeout) {
            progress.show(say("terminal.sim.progress", {{"n", std::min(begun.load(), sim.games)}, {"of", sim.games}}));
        }
        total += core.get();
    }
    return total;
}

void write_calibration(json::Writer& out, const Calibration& calibration) {
    out.begin_array();
    for (const auto& tenth : calibration.tenths()) {
        out.begin_object();
        out.key("count").integer(tenth.count);
        out.key("said").number(tenth.said());
        out.key("won").number(tenth.won());
        out.end_object();
    }
    out.end_array();
}

void print_summary(const Sim& sim, const Tally& tally, Seconds taken) {
    print_object([&](json::Writer& out) {
        out.key("t").word("summary");
        out.key("games").integer(tally.games);
        json::write_list(out.key("wins"), std::span(tally.wins).first(sim.players.size()));
        out.key("draws").integer(tally.draws);
        out.key("moves").integer(tally.moves);
        if (sim.calibrates) write_calibration(out.key("calibration"), tally.calibration);
        out.key("seconds").number(taken.count());
    });
}

void tell_survival(const text::Catalogue& say, const Tally& tally) {
    const auto time_of = [](std::int64_t ticks) { return text::minutes_and_seconds(ticks / ticks_per_second); };
    print(say("terminal.sim.survived",
              {{"mean", time_of(tally.moves / tally.games)}, {"best", time_of(tally.most_moves)}}));
}

void tell_wins(const text::Catalogue& say, const Sim& sim, const Tally& tally) {
    const auto share_of = [&](std::int64_t games) { return fmt::format("{:.1f}%", 100.0 * games / tally.games); };
    for (std::size_t seat = 0; seat < sim.players.size(); ++seat) {
        print(say(sim.rotates ? "terminal.sim.player_wins" : "terminal.sim.wins",
                  {{"seat", seat},
                   {"level", say.word("level", sim.players[seat])},
                   {"n", tally.wins[seat]},
                   {"share", share_of(tally.wins[seat])}}));
    }
    if (tally.draws > 0) print(say("terminal.sim.draws", {{"n", tally.draws}, {"share", share_of(tally.draws)}}));
}

void tell_calibration(const text::Catalogue& say, const Calibration& calibration) {
    const auto percent = [](double share) { return fmt::format("{:.1f}", 100 * share); };
    for (const auto& tenth : calibration.tenths()) {
        if (tenth.count == 0) continue;
        print(say("terminal.sim.tenth",
                  {{"n", tenth.count}, {"said", percent(tenth.said())}, {"won", percent(tenth.won())}}));
    }
    print(say("terminal.sim.worst_gap", {{"gap", percent(calibration.worst_gap())}}));
}

void tell_summary(const text::Catalogue& say, const Sim& sim, const Tally& tally, Seconds taken) {
    const bool is_real_time = sim.rules->is_real_time();
    print(say(is_real_time ? "terminal.sim.ticks" : "terminal.sim.moves",
              {{"games", tally.games},
               {"n", tally.moves},
               {"seconds", fmt::format("{:.2f}", taken.count())},
               {"rate", static_cast<std::int64_t>(tally.moves / taken.count())}}));
    is_real_time ? tell_survival(say, tally) : tell_wins(say, sim, tally);
    if (sim.calibrates) tell_calibration(say, tally.calibration);
}

}  // namespace

void run(const Sim& sim, Style style) {
    const auto& say = style.catalogue();
    const auto start = std::chrono::steady_clock::now();
    const Tally tally = play_all(sim, say);
    const Seconds taken = std::chrono::steady_clock::now() - start;
    style.json || sim.trace ? print_summary(sim, tally, taken) : tell_summary(say, sim, tally, taken);
}

}  // namespace hanpan::cli

#include "engine/core/calibration.hpp"

#include <algorithm>
#include <cmath>

namespace hanpan {
namespace {

constexpr double million = 1e6;

double mean_of(std::int64_t millionths, std::int64_t count) {
    return count == 0 ? 0 : millionths / million / count;
}

}  // namespace

Chances chances_of(const Outcome& outcome, int seats) {
    Chances chances;
    chances.resize(seats, outcome.winners.empty() ? 1.F / seats : 0);
    for (Seat winner : outcome.winners) chances[winner] = 1.F / outcome.winners.size();
    return chances;
}

double Calibration::Tenth::said() const {
    return mean_of(said_millionths, count);
}

double Calibration::Tenth::won() const {
    return mean_of(won_millionths, count);
}

void Calibration::add_game(std::span<const Chances> said, const Outcome& outcome) {
    for (const Chances& chances : said) {
        const Chances won = chances_of(outcome, chances.count());
        for (Seat seat : chances.seats()) {
            Tenth& tenth = tenths_[std::clamp(static_cast<int>(chances[seat] * 10), 0, 9)];
            ++tenth.count;
            tenth.said_millionths += std::llround(chances[seat] * million);
            tenth.won_millionths += std::llround(won[seat] * million);
        }
    }
}

Calibration& Calibration::operator+=(const Calibration& other) {
    for (std::size_t i = 0; i < tenths_.size(); ++i) {
        tenths_[i].count += other.tenths_[i].count;
        tenths_[i].said_millionths += other.tenths_[i].said_millionths;
        tenths_[i].won_millionths += other.tenths_[i].won_millionths;
    }
    return *this;
}

double Calibration::worst_gap() const {
    double worst = 0;
    for (const Tenth& tenth : tenths_) worst = std::max(worst, std::abs(tenth.said() - tenth.won()));
    return worst;
}

}  // namespace hanpan

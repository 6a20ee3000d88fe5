#include "net/table/wrong_guesses.hpp"

#include <algorithm>

#include "net/wire/nearness.hpp"

namespace hanpan::net {

using namespace std::chrono_literals;

std::optional<std::string> counted_as(const Origin& origin, const Limits& limits) {
    if (origin.kind != Origin::Kind::network && limits.spares_loopback) return std::nullopt;
    return household_of(origin.address);
}

bool WrongGuesses::is_barred(const Origin& origin) const {
    const Minute* minute = minute_of(origin);
    return minute && std::ssize(minute->guesses) >= limits_.wrong_guesses_a_minute;
}

void WrongGuesses::note(const Origin& origin, std::string guess) {
    const auto household = counted_as(origin, limits_);
    if (!household) return;
    const Clock::time_point now = Clock::now();
    if (now >= next_sweep_) {
        std::erase_if(by_address_, [&](const auto& entry) { return now >= entry.second.ends; });
        next_sweep_ = now + 1min;
    }
    if (!minute_of(origin)) by_address_[*household] = {now + 1min};
    by_address_[*household].guesses.push_back(std::move(guess));
}

void WrongGuesses::note_once(const Origin& origin, const std::string& guess) {
    const Minute* minute = minute_of(origin);
    if (!minute || std::ranges::count(minute->guesses, guess) == 0) note(origin, guess);
}

const WrongGuesses::Minute* WrongGuesses::minute_of(const Origin& origin) const {
    const auto household = counted_as(origin, limits_);
    const auto found = household ? by_address_.find(*household) : by_address_.end();
    return found != by_address_.end() && Clock::now() < found->second.ends ? &found->second : nullptr;
}

}  // namespace hanpan::net

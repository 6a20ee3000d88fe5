#include "net/table/wrong_guesses.hpp"

#include <algorithm>

namespace hanpan::net {

using namespace std::chrono_literals;

bool WrongGuesses::is_barred(const Origin& origin) const {
    const Minute* minute = minute_of(origin);
    return minute && std::ssize(minute->guesses) >= limits_.wrong_guesses_a_minute;
}

void WrongGuesses::note(const Origin& origin, std::string guess) {
    if (origin.kind != Origin::Kind::network && limits_.spares_loopback) return;
    const Clock::time_point now = Clock::now();
    if (now >= next_sweep_) {
        std::erase_if(by_address_, [&](const auto& entry) { return now >= entry.second.ends; });
        next_sweep_ = now + 1min;
    }
    if (!minute_of(origin)) by_address_[origin.address] = {now + 1min};
    by_address_[origin.address].guesses.push_back(std::move(guess));
}

void WrongGuesses::note_once(const Origin& origin, const std::string& guess) {
    const Minute* minute = minute_of(origin);
    if (!minute || std::ranges::count(minute->guesses, guess) == 0) note(origin, guess);
}

const WrongGuesses::Minute* WrongGuesses::minute_of(const Origin& origin) const {
    const auto found = by_address_.find(origin.address);
    return found != by_address_.end() && Clock::now() < found->second.ends ? &found->second : nullptr;
}

}  // namespace hanpan::net

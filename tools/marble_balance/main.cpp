// marble-balance [GAMES [SEED]]: the figures that Marble's prices are set by.

#include <charconv>
#include <cstdio>
#include <string>
#include <string_view>

#include "tools/marble_balance/balance.hpp"

namespace {

bool read_count(std::string_view typed, int& count) {
    const auto [end, error] = std::from_chars(typed.begin(), typed.end(), count);
    return error == std::errc{} && end == typed.end() && count > 0;
}

void print_share(const std::string& of_what, double percent) {
    std::printf("%-24s%5.1f%%\n", of_what.c_str(), percent);
}

}  // namespace

int main(int count, char** words) {
    using namespace hanpan;
    using namespace hanpan::marble;

    int games = 20'000;
    int seed = 1;
    if (count > 3 || (count > 1 && !read_count(words[1], games)) || (count > 2 && !read_count(words[2], seed))) {
        std::fputs("usage: marble-balance [GAMES [SEED]], each a whole number from 1 up\n", stderr);
        return 2;
    }
    const Balance balance = measure_balance(games, seed);
    std::printf("%d games of four normal bots, %.1f rounds on average\n", games, balance.mean_rounds);
    for (int seat = 0; seat < most_players; ++seat)
        print_share("won by seat " + std::to_string(seat), balance.wins[seat]);
    for (const Way way : every<Way>) print_share("decided by " + std::string(name_of(way)), balance.ways[way]);
    print_share("over before the limit", balance.before_limit);
    print_share("over before round " + std::to_string(first_fair_round), balance.too_early);
}

#include "tools/marble_balance/balance.hpp"

#include "engine/marble/marble.hpp"

namespace hanpan::marble {

Balance measure_balance(int games, std::uint64_t seed) {
    const GameInfo info = Marble::info();
    const Setup setup{.seats = most_players, .options = Options(info.options)};
    const double percent = 100.0 / games;
    SeededDice dice(seed);
    Events events;
    Balance balance;
    for (int game = 0; game < games; ++game) {
        State state = Marble::start(setup, dice, events);
        while (state.phase != Phase::over) {
            const Seat seat = state.asked();
            Marble::apply(state, seat, Marble::choose(state, seat, Level::normal, dice), dice, events);
            events.clear();
        }
        const Victory won = *victory(state);
        for (const Seat seat : won.winners) {
            balance.wins[seat.index()] += percent / static_cast<double>(won.winners.size());
        }
        balance.ways[won.way] += percent;
        if (won.way != Way::worth) balance.before_limit += percent;
        if (state.round < first_fair_round) balance.too_early += percent;
        balance.mean_rounds += static_cast<double>(state.round) / games;
    }
    return balance;
}

}  // namespace hanpan::marble

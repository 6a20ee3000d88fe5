#include "app/cli/simulation.hpp"

#include <algorithm>

#include "app/cli/output.hpp"
#include "app/cli/tick.hpp"
#include "engine/core/json/codec.hpp"

namespace hanpan::cli {
namespace {

/// The bots' chance is apart from the game's, so that a bot that thinks longer does not change the throws.
struct Chance {
    SeededDice dice;
    SeededDice whim;
};

Chance chance_of(std::uint64_t seed, std::int64_t game) {
    SeededDice seeds(SeededDice(seed).next() + game);
    return {SeededDice(seeds.next()), SeededDice(seeds.next())};
}

/// Which of the players sits in a seat, in the game with this number.
int player_in(Seat seat, const Sim& sim, std::int64_t game) {
    return static_cast<int>((seat.index() + (sim.rotates ? game : 0)) % std::ssize(sim.players));
}

/// One game's bots, and the chances to win before each of their moves.
struct Lineup {
    PerSeat<Level> levels;
    std::vector<Chances> said;
};

void write_position(json::Writer& out, const Match& match) {
    match.write_events(out.key("events"));
    match.write_state(out.key("state"));
}

void trace_start(const Match& match) {
    print_object([&](json::Writer& out) {
        out.key("t").word("start");
        write_position(out, match);
    });
}

void trace_move(const Match& match, std::optional<Seat> seat, std::string_view action) {
    print_object([&](json::Writer& out) {
        out.key("t").word("move");
        json::write(out.key("seat"), seat);
        out.key("action").raw(action);
        write_position(out, match);
        json::write(out.key("outcome"), match.outcome());
    });
}

void play_out(TurnMatch& match, const Sim& sim, Lineup& lineup, Chance& chance) {
    const auto seats = every_seat(match.seats());
    while (true) {
        const auto seat = std::ranges::find_if(seats, [&](Seat other) { return match.is_asked(other); });
        if (seat == seats.end()) return;
        if (sim.calibrates) lineup.said.push_back(match.chances().value());
        const Level level = lineup.levels[*seat];
        match.forget_events();
        if (sim.trace) {
            const std::string action = match.choose(*seat, level, chance.whim);
            if (match.act(*seat, json::Value::parse(action), chance.dice)) {
                throw std::logic_error("the rules refused a bot's " + action);
            }
            trace_move(match, *seat, action);
        } else {
            match.play(*seat, level, chance.whim, chance.dice);
        }
    }
}

void play_out(RealTimeMatch& match, const Sim& sim, const Lineup& lineup, Chance& chance) {
    while (!match.outcome()) {
        Tick tick;
        for (const Seat seat : every_seat(match.seats())) {
            tick.inputs.push_back(match.steer(seat, lineup.levels[seat], chance.whim));
        }
        match.forget_events();
        match.tick(tick.inputs, chance.dice);
        if (sim.trace) trace_move(match, std::nullopt, json::dump(tick));
    }
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
    games += other.games;
    std::ranges::transform(wins, other.wins, wins.begin(), std::plus{});
    draws += other.draws;
    moves += other.moves;
    most_moves = std::max(most_moves, other.most_moves);
    calibration += other.calibration;
    return *this;
}

Tally play_game(const Sim& sim, std::int64_t number) {
    Chance chance = chance_of(sim.seed, number);
    const auto match = sim.rules->start(static_cast<int>(sim.players.size()), sim.options, chance.dice);
    if (sim.calibrates && !match->chances()) throw BadSetup("--calibration: this game has no chance to win");
    Lineup lineup;
    for (const Seat seat : every_seat(match->seats()))
        lineup.levels.push_back(sim.players[player_in(seat, sim, number)]);
    if (sim.trace) trace_start(*match);
    if (TurnMatch* turns = match->by_turns()) {
        play_out(*turns, sim, lineup, chance);
    } else {
        play_out(*match->in_real_time(), sim, lineup, chance);
    }

    const auto outcome = match->outcome();
    if (!outcome) throw std::logic_error("a game asks nobody, and is not over");
    Tally tally{.games = 1, .moves = match->version(), .most_moves = match->version()};
    for (const Seat winner : outcome->winners) ++tally.wins[player_in(winner, sim, number)];
    tally.calibration.add_game(lineup.said, *outcome);
    tally.draws = outcome->winners.empty() ? 1 : 0;
    return tally;
}

}  // namespace hanpan::cli

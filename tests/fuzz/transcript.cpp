#include "tests/fuzz/transcript.hpp"

#include "net/identity.hpp"
#include "net/table_options.hpp"
#include "net/wire/state_lines.hpp"
#include "tests/engine/harness/random_play.hpp"

namespace hanpan::fuzz {
namespace {

net::Roster roster_of(const Rules& rules, const net::Welcome& welcome, int seats) {
    using net::SeatKind;
    const auto as_json = [](const Options& options) {
        return json::Value::parse(harness::written([&](json::Writer& out) { options.write(out); }));
    };
    net::Roster roster{.seats = {{"민지", SeatKind::human, true, true}, {"Alex", SeatKind::human, true, true}},
                       .spectators = {"Sam"},
                       .host = "Alex",
                       .options = as_json(rules.usual_options()),
                       .phase = net::TablePhase::playing,
                       .table_options = as_json(net::TableOptions()),
                       .record = {welcome.game, welcome.room, welcome.table, welcome.match, 1}};
    roster.seats.resize(seats, {"Bori", SeatKind::bot, true, true, Level::easy});
    roster.record.computers = {{"Alex", net::key_of("other"), seats > 1 ? Seats{Seat{1}} : Seats{}, true, "", 0, true},
                               {"민지", net::key_of(welcome.token), welcome.seats, true, "127.0.0.1", 0, true}};
    return roster;
}

}  // namespace

Transcript Transcript::of(const Rules& rules, int seed) {
    SeededDice dice(seed);
    const std::unique_ptr<Match> match = harness::start_at_random(rules, dice);
    return of(rules, *match, {Seat{0}}, seed % 2 == 0 ? Level::random : Level::easy, dice);
}

Transcript Transcript::of(const Rules& rules, Match& match, const Seats& guests, Level level, Dice& dice) {
    Transcript told{{std::string(rules.info().id), "K7QX", "table", 1, guests, false, "token"}};
    told.roster = roster_of(rules, told.welcome, match.seats());

    net::report::StateLines lines;
    while (true) {
        const bool is_dull = rules.is_real_time() && match.version() % 200 != 0 && harness::events_of(match) == "[]";
        if (!is_dull || match.outcome()) {
            lines.prepare(match);
            told.states.emplace_back(lines.line_for(told.welcome.seats));
        }
        if (match.outcome()) return told;
        harness::Step::by_bots(match, level, dice).make(match, dice);
    }
}

}  // namespace hanpan::fuzz

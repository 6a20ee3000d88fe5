#include "tests/app/desk/staged_table.hpp"

#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "net/wire/reports.hpp"
#include "net/wire/state_lines.hpp"

namespace hanpan::screens {

std::unique_ptr<net::Session> idle_table() {
    return std::make_unique<net::HostSession>(net::TablePlan{.game = "town", .seats = {{}, {}}}, [] {});
}

fuzz::Transcript usual_game(std::string_view game, int seats, const Seats& guests, Level level, int seed) {
    const Rules& rules = game_named(game);
    SeededDice dice(seed);
    const auto match = rules.start(seats, rules.usual_options(), dice);
    return fuzz::Transcript::of(rules, *match, guests, level, dice);
}

StagedTable::StagedTable(Desk& desk, fuzz::Transcript game, const std::vector<std::string>& names, int people)
    : desk_(desk), chronicle_(std::make_shared<Chronicle>(game.welcome.game, [] {})) {
    for (const std::string& line : game.states) states_.push_back(json::Value::parse(line));
    for (int seat = 0; net::Occupant & occupant : game.roster.seats) {
        occupant.name = names.at(seat);
        game.roster.tally.push_back({occupant.name, seat >= people, 12 - seat, 20});
        occupant.kind = seat++ < people ? net::SeatKind::human : net::SeatKind::bot;
    }
    game.roster.record.reach = net::Reach::network;
    auto stage = std::make_unique<Stage>();
    stage_ = stage.get();
    stage->party.session = idle_table();
    stage->party.game = &game_named(game.welcome.game);
    stage->party.welcome = std::move(game.welcome);
    stage->party.roster = std::move(game.roster);
    stage->frame.emplace(desk.app(), stage->party, [] {}, chronicle_);
    queue(queued_++);
    desk.go(std::move(stage));
}

void StagedTable::begin_move(std::size_t index) {
    Settings& settings = desk_.app().settings;
    settings.choose(&Choices::animations, false);
    queue_until(index);
    desk_.pass_time(0.1);
    settings.choose(&Choices::animations, true);
    queue(queued_++);
    desk_.pass_time(0);
}

void StagedTable::queue_until(std::size_t index) {
    while (queued_ < index) queue(queued_++);
}

void StagedTable::finish_move() {
    while (is_playing_a_move()) desk_.pass_time(0.1);
    desk_.wait_until([this] { return chronicle_->catch_up(); });
    desk_.pass_time(0);  // The window is woken for this, and a result waits for it.
    desk_.settle();
}

void StagedTable::hear(const net::Chat& chat) {
    stage_->party.chat.log.add(chat, desk_.now());
    desk_.pass_time(0.1);
}

void StagedTable::queue(std::size_t index) {
    stage_->frame->queue(net::report::read_snapshot(state(index), stage_->party.welcome.seats));
}

}  // namespace hanpan::screens

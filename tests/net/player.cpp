#include "tests/net/player.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "engine/core/overloaded.hpp"
#include "engine/games.hpp"

namespace hanpan::net::test {

Limits patient_limits() {
    return {.beats_to_hello = 100, .silent_beats = 100, .time_to_join = patience};
}

TablePlan plan_for(std::string game, std::string_view seats) {
    TablePlan plan{.options = game_named(game).usual_options(), .listen = on_loopback, .watcher = "Watcher"};
    plan.game = std::move(game);
    for (const char seat : seats) {
        const SeatKind kind = seat == 'h' ? SeatKind::human : seat == 'b' ? SeatKind::bot : SeatKind::open;
        plan.seats.push_back({kind, "Minji", Level::easy});
    }
    return plan;
}

void await(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never came to be");
        std::this_thread::sleep_for(5ms);
    }
}

Player::Player(const TablePlan& plan, const Limits& limits)
    : session_(std::make_unique<HostSession>(plan, wake(), limits)) {
    // A host that listens says so in a second roster.
    until([&] { return !roster.seats.empty() && roster.record.computers[0].port == session_->port(); });
}

Player::Player(const Visit& visit, const Limits& limits)
    : session_(std::make_unique<GuestSession>(visit, wake(), limits)) {}

Player::Player(const Resume& resume, const Limits& limits)
    : session_(std::make_unique<HostSession>(resume, wake(), limits)) {}

Player::Player(Player& host, const std::string& name, bool watch)
    : Player(Visit{.where = host.address(), .name = name, .watch = watch}) {
    next<Roster>();
}

void Player::until(const std::function<bool()>& holds) {
    while (!holds()) take(false);
}

void Player::catch_up() {
    while (const std::optional<Update> update = session_->next()) note(*update, false);
}

void Player::until_standing(Standing standing) {
    await([&] { return session_->standing() == standing; });
}

void Player::until_phase(TablePhase phase) {
    until([&] { return roster.phase == phase; });
}

void Player::act() {
    const Offer& offer = snapshot.offers.at(0);
    session_->act(offer.seat, snapshot.ask, offer.legal.items().at(0).dump());
}

Wake Player::wake() {
    return [this] {
        const std::lock_guard lock(mutex_);
        has_news_.notify_one();
    };
}

Update Player::take(bool may_be_bad) {
    std::unique_lock lock(mutex_);
    std::optional<Update> update;
    if (!has_news_.wait_for(lock, patience, [&] { return (update = session_->next()).has_value(); })) {
        throw std::runtime_error("no update came");
    }
    note(*update, may_be_bad);
    return *update;
}

bool Player::is_missed(const Update& update) {
    const auto* state = std::get_if<Snapshot>(&update.news);
    return state != nullptr && state->is_missed;
}

void Player::note(const Update& update, bool may_be_bad) {
    if (is_missed(update)) return missed.push_back(std::get<Snapshot>(update.news));
    std::visit(Overloaded{[&](const Welcome& news) { welcome = news; }, [&](const Roster& news) { roster = news; },
                          [&](const Snapshot& news) { snapshot = news; }, [](const Chat&) {},
                          [&](const Unsaved&) { ++unsaved; },
                          [&](const auto& bad) {
                              if (!may_be_bad) throw std::runtime_error("unexpected " + bad.code);
                          }},
               update.news);
}

void start(Player& host, const std::vector<Player*>& guests) {
    for (Player* guest : guests) {
        (*guest)->ready();
        const std::size_t seat = guest->welcome.seats[0].index();
        host.until([&] { return seat < host.roster.seats.size() && host.roster.seats[seat].ready; });
    }
    host->start();
    host.next<Snapshot>();
    for (Player* guest : guests) guest->next<Snapshot>();
}

void play_out(const std::vector<Player*>& players) {
    SeededDice whim(7);
    while (!players[0]->snapshot.outcome) {
        const auto asked = std::ranges::find_if(players, [](Player* one) { return !one->snapshot.offers.empty(); });
        const std::int64_t version = players[0]->snapshot.version;
        if (asked != players.end()) {
            const Snapshot& seen = (*asked)->snapshot;
            const std::vector<json::Value> legal = seen.offers[0].legal.items();
            (**asked)->act(seen.offers[0].seat, seen.ask, whim.one_of(legal).dump());
        }
        for (Player* player : players) player->until([&] { return player->snapshot.version > version; });
    }
    for (Player* player : players) player->until_phase(TablePhase::over);
}

}  // namespace hanpan::net::test

// Real sockets and real time. These assert only what holds however late a busy machine runs any part of them.
#include <thread>

#include "net/host_session.hpp"
#include "tests/app/games/dodge/remote_pilot.hpp"
#include "tests/catch.hpp"
#include "tools/proxy/proxy.hpp"

namespace hanpan::dodge {
namespace {

using namespace std::chrono_literals;

/// Calls `frame` about sixty times a second until it returns true.
void until(auto&& frame) {
    const auto deadline = net::Clock::now() + 2min;
    for (auto last = net::Clock::now();;) {
        std::this_thread::sleep_for(16ms);
        const auto now = net::Clock::now();
        if (frame(Seconds(now - std::exchange(last, now)))) return;
        if (now > deadline) FAIL("it never came to pass");
    }
}

/// Adds the states that the session has been sent, and returns whether there are any.
bool gather(net::Session& session, std::vector<State>& states) {
    while (const std::optional<net::Update> update = session.next()) {
        if (const auto* snapshot = std::get_if<net::Snapshot>(&update->news)) {
            states.push_back(read_state<Dodge>(snapshot->view));
        }
    }
    return !states.empty();
}

TEST_CASE("guests behind a poor link play a round, and see it end as the host did") {
    net::HostSession host(table_for(2, Difficulty::hard), [] {});
    const proxy::Proxy proxy(host.port(), {40ms, 10ms, 300ms, 2s});
    Feel feel;
    RemotePilot one(proxy.port(), Level::random, feel);
    RemotePilot other(proxy.port(), Level::random, feel);
    host.ready();
    until([&](Seconds passed) {
        one.frame(passed);
        other.frame(passed);
        return one.ending() && other.ending();
    });

    std::vector<State> states;
    until([&](Seconds) { return gather(host, states) && std::ranges::any_of(states, &State::is_over); });
    const State& ending = *std::ranges::find_if(states, &State::is_over);
    CHECK(one.ending() == ending);
    CHECK(other.ending() == ending);
    CHECK(ending.players[Seat{0}].at != states[0].players[Seat{0}].at);
    CHECK(feel.hits >= 2);
    CHECK(feel.fastest_other < 601);
}

TEST_CASE("the proxy holds back a message and its answer for the round trip") {
    const net::HostSession host(table_for(2, Difficulty::normal), [] {});
    const proxy::Proxy proxy(host.port(), {200ms});
    const auto asked = net::Clock::now();
    net::GuestSession guest(visit_to(proxy.port()), [] {});
    std::optional<net::Update> answer;
    until([&](Seconds) { return (answer = guest.next()).has_value(); });
    CHECK(std::holds_alternative<net::Welcome>(answer->news));
    CHECK(net::Clock::now() - asked >= 200ms);
}

TEST_CASE("a guest who floods inputs, or dates them far off, moves no faster and cannot undo a hit") {
    net::TablePlan plan = table_for(1, Difficulty::hard);
    plan.seats.resize(3, {net::SeatKind::bot});
    net::HostSession host(plan, [] {});
    net::GuestSession guest(visit_to(host.port()), [] {});
    host.ready();
    guest.ready();

    constexpr Seat seat{0};
    std::vector<State> states;
    until([&](Seconds) { return gather(guest, states); });
    const auto is_down = [&](const State& state) { return !state.players[seat].alive; };
    until([&](Seconds) {
        gather(guest, states);
        const std::int64_t now = states.back().tick;
        // It runs to the left wall, and after the hit claims to have run the other way all along.
        const Input held{{static_cast<std::int8_t>(is_down(states.back()) ? 1 : -1), 0}};
        for (int repeat = 0; repeat < 20; ++repeat) {
            for (const std::int64_t date : {now + 1'000'000, now + 30, now, now - 30, std::int64_t{0}}) {
                guest.input(seat, date, held);
            }
        }
        const auto fall = std::ranges::find_if(states, is_down);
        return states.back().is_over() || (fall != states.end() && now > fall->tick + seconds(1));
    });

    for (std::size_t i = 1; i < states.size(); ++i) {
        const Player& before = states[i - 1].players[seat];
        const Player& after = states[i].players[seat];
        const Length furthest = units(400) * (states[i].tick - states[i - 1].tick) / ticks_per_second;
        REQUIRE(squared(after.at - before.at) <= squared(furthest));
        const auto rescues = [](const State& state) {
            return state.players[Seat{1}].rescues + state.players[Seat{2}].rescues;
        };
        if (!before.alive && rescues(states[i]) == rescues(states[i - 1]))
            REQUIRE((!after.alive && after.at == before.at));
    }
    CHECK(states.back().players[seat].at.x < states.front().players[seat].at.x);
}

}  // namespace
}  // namespace hanpan::dodge

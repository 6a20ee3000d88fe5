// A host and a guest in simulated time, so that no load on the machine can change what these tests see.
#include "net/table/input_schedule.hpp"
#include "tests/app/games/dodge/pilot.hpp"
#include "tests/catch.hpp"
#include "tests/engine/dodge/round.hpp"
#include "tools/proxy/delay.hpp"

namespace hanpan::dodge {
namespace {

using namespace std::chrono_literals;
using proxy::Conditions;
using proxy::Time;

constexpr Seat guest{0};
constexpr Time frame_time = 16'667us;
constexpr Conditions poor_wifi{40ms, 10ms};

/// A host with bots in every seat but the guest's, and the link to that guest.
class FarHost {
public:
    FarHost(const Round& opening, const Conditions& conditions, std::uint64_t seed = 0)
        : round(opening), up_(conditions, seed), down_(conditions, ~seed) {}

    /// It is given no estimate of the round trip, and must find its lead by itself.
    Prediction prediction() {
        return {round.state, {}, [this](Seat, Tick tick, Input held) { up_.send({tick, held}, now_); }};
    }

    /// Lets time pass, and gives `hear` the states that have then reached the guest.
    void pass(Time time, auto&& hear) {
        for (now_ += time; next_tick_ <= now_; next_tick_ += frame_time) step();
        while (const auto news = down_.receive(now_)) hear(news->state, news->events, news->leads);
    }

    void frame(Prediction& prediction, Input held, Time time = frame_time) {
        pass(time,
             [&](const State& state, const Events&, const auto& leads) { prediction.hear(state, {guest}, leads); });
        prediction.advance(time, {held});
    }

    /// For a pause, or for a host that was itself held up.
    void skip(Time time) { next_tick_ += time; }

    Round round;

private:
    struct News {
        State state;
        Events events;
        std::vector<net::Lead> leads;
    };

    void step() {
        const Tick tick = round.state.tick + 1;
        while (const auto input = up_.receive(next_tick_)) schedule_.plan(input->first, input->second, tick);
        round.inputs[guest.index()] = schedule_.at(tick);
        round.run_bots(Level::normal, 1);
        if (tick % 2 != 0 && !round.state.is_over()) return;
        News news{round.state, std::exchange(round.events, {})};
        if (const auto input = schedule_.take_lead()) news.leads.push_back({guest, input->tick, input->lead});
        down_.send(std::move(news), next_tick_);
    }

    Time now_{};
    Time next_tick_ = frame_time;
    net::InputSchedule schedule_;
    proxy::Delay<std::pair<Tick, Input>> up_;
    proxy::Delay<News> down_;
};

/// Many short lives among bots who take items, in frames of uneven length.
Feel feel_of(const Conditions& conditions, int lives) {
    Feel feel;
    for (int seed = 0; seed < lives; ++seed) {
        Round opening(3, seed, Difficulty::hard);
        opening.state.wave = 4;
        opening.state.next_item = countdown;
        FarHost host(opening, conditions, seed);
        Pilot pilot(guest, seed % 2 == 0 ? Level::easy : Level::random, feel, host.prediction());
        SeededDice unevenness(seed);
        for (const int hits = feel.hits; feel.hits == hits && host.round.state.tick < seconds(60);) {
            const Time time = 10ms + Time(unevenness.draw(13'000));
            host.pass(time, [&](const auto&... news) { pilot.hear(news...); });
            pilot.frame(time);
        }
    }
    return feel;
}

/// A guest on a quiet field, whose clock has had time to settle.
struct Settled {
    explicit Settled(const Conditions& conditions) : host(Round::quiet(2), conditions) { hold({}, seconds(4)); }

    void hold(Input held, int frames) {
        for (int frame = 0; frame < frames; ++frame) host.frame(prediction, held);
    }
    Tick lead() const { return prediction.state().tick - host.round.state.tick; }
    float error() { return (prediction.ball(guest) - in_units(host.round.player(0).at)).length(); }

    FarHost host;
    Prediction prediction = host.prediction();
};

TEST_CASE("up to 120 ms with jitter, 99% of corrections are under 2 units and under 1% of hits are unfair") {
    const Conditions conditions = GENERATE(Conditions{5ms, 2ms}, poor_wifi, Conditions{120ms, 10ms});
    CAPTURE(conditions.round_trip.count());
    Feel feel = feel_of(conditions, 120);
    REQUIRE(feel.hits == 120);
    CHECK(feel.correction_at(99) < 2);
    CHECK(feel.unfair_hits * 100 < feel.hits);
}

TEST_CASE("through stalls the guest is corrected, but others still glide") {
    Feel feel = feel_of({40ms, 10ms, 300ms, 2s}, 20);
    CHECK(feel.correction_at(100) > 20);
    CHECK(feel.correction_at(90) < 2);
    CHECK(feel.unfair_hits > 0);
    CHECK(feel.fastest_other > 400);
    CHECK(feel.fastest_other < 601);
}

TEST_CASE("the guest's ball moves in the frame after the key, however short that frame is") {
    const Time time = GENERATE(1ms, 4ms, 17ms);
    Settled table({120ms, 10ms});
    for (int trial = 0; trial < 20; ++trial) {
        table.hold({}, 30);
        const float before = table.prediction.ball(guest).x;
        table.host.frame(table.prediction, right, time);
        REQUIRE(table.prediction.ball(guest).x > before);
    }
    table.hold({}, 60);
    CHECK(table.error() < 0.01F);
}

TEST_CASE("the guest leads the host by the way there and little more") {
    const int one_way = GENERATE(0, 3, 6);
    const Settled table({2 * one_way * frame_time});
    CHECK(table.lead() > one_way);
    CHECK(table.lead() <= one_way + 3);
}

TEST_CASE("a correction is a glide, and ends where the host has the ball") {
    Settled table(poor_wifi);
    table.host.round.player(0).at.x += units(100);
    for (int frame = 0; frame < 60; ++frame) {
        const ui::Vec2 before = table.prediction.ball(guest);
        table.hold({}, 1);
        REQUIRE((table.prediction.ball(guest) - before).length() < 10.1F);
    }
    CHECK(table.error() < 0.01F);
}

TEST_CASE("a guest who hears nothing waits, and finds its lead again afterwards") {
    Settled table(poor_wifi);
    const Tick usual = table.lead();
    table.host.skip(10s);
    table.hold(left, seconds(9));
    CHECK(table.lead() <= LeadClock::longest_lead);
    table.hold({}, seconds(9));
    CHECK(std::abs(table.lead() - usual) <= 1);
    CHECK(table.error() < 0.01F);
}

TEST_CASE("a window that slept for a minute is back in step at once") {
    Settled table(poor_wifi);
    const Tick usual = table.lead();
    table.host.frame(table.prediction, {}, 60s);
    CHECK(std::abs(table.lead() - usual) <= 1);
}

TEST_CASE("a pause costs the guest no correction") {
    Settled table({120ms});
    table.hold({}, 4);
    table.host.skip(5s);
    // The word of a pause, and of its end, takes as long as any other.
    table.hold({}, 4);
    table.host.pass(5s, [&](const State& state, const Events&, const auto& leads) {
        table.prediction.hear(state, {guest}, leads);
    });
    for (int frame = 0; frame < 60; ++frame) {
        table.hold(frame % 10 < 5 ? left : right, 1);
        REQUIRE(table.prediction.correction().value_or(0) == 0);
    }
}

TEST_CASE("a ball that the host has moved comes to rest there, however long it then stands still") {
    State host = Round::quiet(1).state;
    Prediction prediction(host, {}, [](Seat, Tick, Input) {});
    host.players[guest].at.x += units(5);
    for (int frame = 0; frame < seconds(10); ++frame, ++host.tick) {
        prediction.hear(host, {guest}, {});
        prediction.advance(frame_time, {});
    }
    CHECK(prediction.ball(guest) == in_units(host.players[guest].at));
}

TEST_CASE("a spectator keeps up with the host, and sends nothing") {
    FarHost host(Round::quiet(2), poor_wifi);
    Prediction watching(host.round.state, {}, [](Seat, Tick, Input) { FAIL("a spectator sent an input"); });
    host.skip(1s);
    for (int frame = 0; frame < seconds(8); ++frame) {
        host.pass(frame_time, [&](const State& state, const Events&, const auto&) { watching.hear(state, {}, {}); });
        watching.advance(frame_time, {});
    }
    CHECK(std::abs(watching.state().tick - host.round.state.tick) <= 2);
}

}  // namespace
}  // namespace hanpan::dodge

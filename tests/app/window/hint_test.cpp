#include <semaphore>

#include "app/games/hinted_view.hpp"
#include "engine/town/town.hpp"
#include "tests/app/hostless_table.hpp"
#include "tests/catch.hpp"

namespace hanpan::games {
namespace {

using town::Town;

struct Advice {
    town::Action action;
};

Advice advise(const town::State& view) {
    return {legal_actions<Town>(view, view.turn).back()};
}

std::string explain(const text::Voice&, const town::State&, const Advice& advice) {
    return json::dump(advice.action);
}

/// Seat 0 of a game of town that has no host.
class LoneTable final : public HostlessTable {
public:
    LoneTable() : HostlessTable({.seats = {Seat{0}}}, {}) {}

    net::Wake waker() const override {
        return [this] { woken.release(); };
    }

    mutable std::counting_semaphore<> woken{0};
};

class View final : public HintedView<Town, advise, explain> {
public:
    using HintedView::HintedView;

    void put_question(town::Phase phase, std::int64_t ask) {
        SeededDice dice(0);
        town::Events events;
        const GameInfo info = Town::info();
        town::State state = Town::start({.options = Options(info.options)}, dice, events);
        if (phase != state.phase) Town::apply(state, Seat{0}, town::Roll{1}, dice, events);
        Stage stage;
        present({.ask = ask,
                 .view = json::Value::parse(json::dump(state)),
                 .events = json::Value::parse("[]"),
                 .offers = {{Seat{0}}}},
                stage);
        stage.skip();
    }
    void draw(ui::Ui&) override {}

    std::optional<town::Action> followed;

private:
    void stage_event(const Event&, const Move&, Stage&) override {}
    void follow(const town::Action& advised) override { followed = advised; }
};

TEST_CASE("a hint wakes the window and is followed, unless the question has moved on") {
    LoneTable table;
    View view(table);
    view.put_question(town::Phase::roll, 1);
    REQUIRE(view.hint()->may_ask);
    view.ask_for_hint();
    table.woken.acquire();

    SECTION("the question stands") {
        CHECK(view.hint()->words == R"({"a":"roll","dice":1})");
        CHECK(view.followed == town::Action{town::Roll{1}});
        view.put_question(town::Phase::buy, 2);
        CHECK(view.hint()->words.empty());
    }
    SECTION("another has been put") {
        view.put_question(town::Phase::buy, 2);
        const Hint hint = *view.hint();
        CHECK((hint.words.empty() && !hint.is_coming && !view.followed));
    }
}

}  // namespace
}  // namespace hanpan::games

#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "app/games/game_view.hpp"
#include "app/text/table_talk.hpp"
#include "engine/core/reading.hpp"

namespace hanpan::games {

/// What the views of all games of turns share: each snapshot is read into the game's own types, its events are staged
/// one by one, each is told once it has been seen, and only then is the next question put.
template <TurnGame G>
class TurnView : public GameView {
public:
    using State = typename G::State;
    using Action = typename G::Action;
    using Event = typename G::Event;

    /// One action's worth of the game. It lives only while it is being staged, so steps copy what they need of it.
    struct Move {
        State before;
        State after;
        std::vector<Event> events;
        std::uint64_t seed;  ///< For its throws.
    };

    explicit TurnView(Table& at) : table(at) {}

    void present(const net::Snapshot& snapshot, Stage& stage) final {
        const State after = read_state<G>(snapshot.view);
        if (!ask_) shown = after;
        Move move{.before = shown, .after = after, .seed = table.seed(snapshot.version)};
        std::vector<json::Value> sources;
        for (const json::Value& source : snapshot.events.items()) {
            if (auto event = json::read_known<Event>(source)) {
                move.events.push_back(*std::move(event));
                sources.push_back(source);
            }
        }

        asked_.clear();
        for (std::size_t i = 0; i < sources.size(); ++i) {
            // A latecomer has not seen the position that these events started from.
            if (ask_) stage_event(move.events[i], move, stage);
            stage.then([this, source = sources[i]] { table.tell(source); });
        }
        offered_.clear();
        for (const net::Offer& offer : snapshot.offers) {
            if (offer.seat.index() < G::seats(after) && G::is_asked(after, offer.seat)) offered_.push_back(offer.seat);
        }
        if (has_waited_ && !offered_.empty()) stage.sound({ui::Sound::your_turn, 0.6F});
        has_waited_ = offered_.empty() && !sources.empty();
        stage.then([this, after, ask = snapshot.ask] { settle(after, ask); });
    }

    void refused() final { asked_ = offered_; }

protected:
    /// Adds the steps that show one event. They may bring `shown` nearer to `move.after`, which it becomes at the end.
    virtual void stage_event(const Event& event, const Move& move, Stage& stage) = 0;
    /// `shown` is now the position of a new question: the time to pick what is highlighted.
    virtual void on_question() {}

    /// This computer's seats that may act now: none while a move is being shown, or is on its way to the host.
    const Seats& asked() const { return asked_; }

    void act(Seat seat, const Action& action) {
        table.act(seat, *ask_, json::dump(action));
        asked_.erase_if([seat](Seat other) { return other == seat; });
    }

    /// The sentence for why the rules would refuse this, or nothing if they would not.
    std::string why_not(Seat seat, const Action& action) const {
        const auto refusal = G::refusal(shown, seat, action);
        return refusal ? text::explain(table.voice().say, table.welcome().game, name_of(*refusal)) : std::string();
    }

    /// What the guide or else a `normal` bot would do, for a seat that is asked: a sensible main action.
    Action suggestion(Seat seat) const {
        if (const json::Value advised = table.advice(); !advised.is_null()) return json::read<Action>(advised);
        SeededDice whim(private_seed_ + *ask_ * max_seats + seat.index());
        return G::choose(G::view(shown, seat), seat, Level::normal, whim);
    }

    Table& table;
    State shown{};  ///< What is on the screen, which lags behind the host while a move is shown.

private:
    void settle(const State& after, std::int64_t ask) {
        shown = after;
        asked_ = offered_;
        if (std::exchange(ask_, ask) != ask) on_question();
    }

    std::optional<std::int64_t> ask_;
    Seats offered_;
    Seats asked_;
    bool has_waited_ = false;
    /// Not the table's seed, from which a rival could work out what is suggested here.
    std::uint64_t private_seed_ = std::chrono::steady_clock::now().time_since_epoch().count();
};

}  // namespace hanpan::games

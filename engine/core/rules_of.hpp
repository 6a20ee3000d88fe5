#pragma once

#include "engine/core/reading.hpp"
#include "engine/core/rules.hpp"

/// Erases a game's types. One source file of each game includes this:
///
///     const Rules& rules() {
///         static const RulesOf<Football> instance;
///         return instance;
///     }
namespace hanpan {

/// What matches of both kinds share.
template <Game G, class Kind>
class MatchOf : public Kind {
public:
    using State = typename G::State;
    using Events = std::vector<typename G::Event>;

    MatchOf(const State& state, Events events) : state_(state), events_(std::move(events)) {}

    int seats() const final { return G::seats(state_); }
    std::optional<Outcome> outcome() const final { return G::outcome(state_); }
    std::optional<Chances> chances() const final {
        if constexpr (ForeseenGame<G>) return G::chances(G::view(state_, std::nullopt));
        return std::nullopt;
    }
    bool is_out([[maybe_unused]] Seat seat) const final {
        if constexpr (requires { G::is_out(state_, seat); }) return G::is_out(state_, seat);
        return false;
    }
    bool has_secret(Seat seat) const final { return G::view(state_, seat) != G::view(state_, std::nullopt); }
    void write_view(json::Writer& out, std::optional<Seat> viewer) const final {
        json::write(out, G::view(state_, viewer));
    }
    void write_state(json::Writer& out) const final { json::write(out, state_); }
    void write_events(json::Writer& out) const final { json::write(out, events_); }
    void forget_events() final { events_.clear(); }

protected:
    State state_;
    Events events_;
};

template <TurnGame G>
class TurnMatchOf final : public MatchOf<G, TurnMatch> {
    using Action = typename G::Action;

public:
    using MatchOf<G, TurnMatch>::MatchOf;

    std::unique_ptr<TurnMatch> clone() const override { return std::make_unique<TurnMatchOf>(*this); }
    bool is_asked(Seat seat) const override { return G::is_asked(this->state_, seat); }
    void write_legal(json::Writer& out, Seat seat) const override { json::write(out, legal(seat)); }

    std::optional<std::string_view> act(Seat seat, const json::Value& action, Dice& dice) override {
        const std::optional<Action> known = read_action(action);
        if (!known || seat.index() >= this->seats() || this->outcome()) return "illegal";
        if (const auto refusal = G::refusal(this->state_, seat, *known)) return name_of(*refusal);
        apply(seat, *known, dice);
        return std::nullopt;
    }

    std::string choose(Seat seat, Level level, Dice& whim) const override {
        return json::dump(bot_action(seat, level, whim));
    }

    void play(Seat seat, Level level, Dice& whim, Dice& dice) override {
        apply(seat, bot_action(seat, level, whim), dice);
    }

private:
    static std::optional<Action> read_action(const json::Value& action) {
        try {
            return json::read<Action>(action);
        } catch (const json::Error&) {
            return std::nullopt;
        }
    }

    /// Good until the next call on this thread, which reuses its memory. Flattened, since a call for each candidate
    /// costs more than judging it.
    [[gnu::flatten]] const std::vector<Action>& legal(Seat seat) const {
        thread_local std::vector<Action> actions;
        legal_actions<G>(this->state_, seat, actions);
        return actions;
    }

    Action bot_action(Seat seat, Level level, Dice& whim) const {
        if (level == Level::random) return whim.one_of(legal(seat));
        return G::choose(G::view(this->state_, seat), seat, level, whim);
    }

    void apply(Seat seat, const Action& action, Dice& dice) {
        const Effect effect = G::apply(this->state_, seat, action, dice, this->events_);
        ++this->version_;
        if (effect == Effect::answered) this->answered_.push_back(seat);
        if (effect == Effect::settled) {
            this->answered_.clear();
            ++this->ask_;
        }
    }
};

template <RealTimeGame G>
class RealTimeMatchOf final : public MatchOf<G, RealTimeMatch> {
public:
    using MatchOf<G, RealTimeMatch>::MatchOf;

    void tick(std::span<const Input> inputs, Dice& dice) override {
        G::tick(this->state_, inputs, dice, this->events_);
        ++this->version_;
    }
    void join(Seat seat) override { G::join(this->state_, seat, this->events_); }
    void leave(Seat seat) override { G::leave(this->state_, seat, this->events_); }
    Input steer(Seat seat, Level level, Dice& whim) const override {
        return G::steer(G::view(this->state_, seat), seat, level, whim);
    }
};

template <Game G>
class RulesOf final : public Rules {
    using Events = std::vector<typename G::Event>;

public:
    RulesOf() : Rules(G::info(), RealTimeGame<G>) {}

    std::unique_ptr<Match> restore(const json::Value& state) const override {
        return make_match(read_state<G>(state), {});
    }

    std::unique_ptr<Match> resume(const json::Value& view, std::int64_t version, std::int64_t ask) const override {
        auto state = read_state<G>(view);
        // Only a game with secrets has this.
        if constexpr (requires { G::forget_picks(state); }) G::forget_picks(state);
        std::unique_ptr<Match> match = make_match(state, {});
        match->count_from(version + 1, ask + 1);
        return match;
    }

private:
    std::unique_ptr<Match> open(const Setup& setup, Dice& dice) const override {
        Events events;
        const auto state = G::start(setup, dice, events);
        return make_match(state, std::move(events));
    }

    static std::unique_ptr<Match> make_match(const typename G::State& state, Events events) {
        if constexpr (RealTimeGame<G>) {
            return std::make_unique<RealTimeMatchOf<G>>(state, std::move(events));
        } else {
            return std::make_unique<TurnMatchOf<G>>(state, std::move(events));
        }
    }
};

}  // namespace hanpan

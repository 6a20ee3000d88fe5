#pragma once

#include <functional>
#include <vector>

#include "app/games/lesson.hpp"
#include "engine/core/game.hpp"

namespace hanpan::games {

/// One action and what came of it.
template <TurnGame G>
struct Turn {
    typename G::State before{};
    typename G::State after{};
    std::vector<typename G::Event> events;
    Effect effect = Effect::settled;
};

/// One step of a lesson: something to read, a move of the learner's, or with no `line` a move of the companion's.
template <TurnGame G>
struct Beat {
    using State = typename G::State;

    /// Unless this holds, the beat is left out.
    std::function<bool(const State&)> when;
    /// Jumps to a prepared position. The first beat has one.
    std::function<State(const State&)> scene;
    std::string_view line;
    std::function<Pointing(const Parts&, const State&)> points;
    /// A part of the last move's picture that stays while the line is read.
    std::string_view keeps;
    /// The learner may make any other that serves as well.
    std::optional<typename G::Action> move;
    /// The dice are loaded to make this true.
    std::function<bool(const Turn<G>&)> goal;

    Seat mover() const { return line.empty() ? companion : learner; }
};

/// Plays a list of beats by the game's own rules. A beat names what should come of a move and not the dice, so it works
/// with whatever the learner picks. A move is made only once a rehearsal of the rest has ended in the learner's win;
/// for any other the guide says "LINE.instead" and asks again. So no choice can derail a lesson.
template <TurnGame G>
class TurnLesson final : public Lesson {
public:
    using State = typename G::State;
    using Action = typename G::Action;
    /// Fills in a sentence from the position, and from the latest turn in which anything happened.
    using Speak = std::string (*)(const text::Voice&, std::string_view line, const State&, const Turn<G>& last);

    TurnLesson(std::vector<Beat<G>> beats, Speak speak) : beats_(std::move(beats)), speak_(speak) { arrive(); }

    Awaits awaits() const override {
        if (at_ == beats_.size()) return Awaits::nothing;
        return beats_[at_].move ? Awaits::move : Awaits::reading;
    }
    float progress() const override { return static_cast<float>(at_) / beats_.size(); }
    std::string line() const override {
        if (at_ == beats_.size()) return "won";
        return std::string(beats_[at_].line) + (is_asking_again_ ? ".instead" : "");
    }
    std::string speech(const text::Voice& voice) const override { return speak_(voice, line(), state_, last_); }
    std::optional<Pointing> pointing(const Parts& parts) const override { return beats_.at(at_).points(parts, state_); }
    std::string_view kept_part() const override { return at_ < beats_.size() ? beats_[at_].keeps : ""; }

    /// A view picks its main action as soon as a question is put, which may be some beats before it is to be answered.
    json::Value advice() const override {
        for (std::size_t next = at_; next < beats_.size() && (next == at_ || !beats_[next].scene); ++next) {
            const Beat<G>& beat = beats_[next];
            if (!beat.move || beat.mover() != learner || (beat.when && !beat.when(state_))) continue;
            return G::refusal(state_, learner, *beat.move) ? json::Value() : as_json(*beat.move);
        }
        return {};
    }

    void go_on() override {
        if (awaits() != Awaits::reading) return;
        ++at_;
        arrive();
    }

    void act(const json::Value& action) override {
        if (awaits() != Awaits::move) return;
        const std::optional<Turn<G>> turn = loaded(beats_[at_], state_, json::read<Action>(action));
        const std::size_t next = turn && turn->effect == Effect::aside ? at_ : at_ + 1;
        is_asking_again_ = !turn || !ends_in_a_win(next, turn->after);
        if (is_asking_again_) {
            ++ask_;
            return show({});
        }
        play(*turn);
        if (std::exchange(at_, next) != next) arrive();
    }

private:
    /// Enough to find one throw in a thousand nearly always.
    static constexpr int most_throws = 6000;

    /// The move, with the first dice that reach the beat's goal.
    static std::optional<Turn<G>> loaded(const Beat<G>& beat, const State& state, const Action& action) {
        if (G::refusal(state, beat.mover(), action)) return std::nullopt;
        SeededDice dice(0);
        for (int tried = 0; tried < most_throws; ++tried) {
            Turn<G> turn{.before = state, .after = state};
            turn.effect = G::apply(turn.after, beat.mover(), action, dice, turn.events);
            if (turn.effect == Effect::aside || !beat.goal || beat.goal(turn)) return turn;
        }
        return std::nullopt;
    }

    bool ends_in_a_win(std::size_t from, State state) const {
        for (const Beat<G>& beat : std::span(beats_).subspan(from)) {
            if (beat.when && !beat.when(state)) continue;
            if (beat.scene) state = beat.scene(state);
            if (!beat.move) continue;
            const std::optional<Turn<G>> turn = loaded(beat, state, *beat.move);
            if (!turn) return false;
            state = turn->after;
        }
        return G::outcome(state) == Outcome{{learner}};
    }

    /// Goes on from the beat at `at_` to the first that needs the learner.
    void arrive() {
        for (; at_ < beats_.size(); ++at_) {
            const Beat<G>& beat = beats_[at_];
            if (beat.when && !beat.when(state_)) continue;
            if (beat.scene) {
                state_ = beat.scene(state_);
                show({}, true);
            }
            if (beat.mover() == learner) return;
            play(loaded(beat, state_, beat.move.value()).value());
        }
    }

    void play(const Turn<G>& turn) {
        state_ = turn.after;
        if (turn.effect == Effect::settled) ++ask_;
        if (turn.effect != Effect::aside && !turn.events.empty()) last_ = turn;
        show(turn.events);
    }

    void show(const std::vector<typename G::Event>& events, bool is_new_scene = false) {
        net::Snapshot snapshot{.ask = ask_,
                               .view = as_json(G::view(state_, learner)),
                               .events = as_json(events),
                               .outcome = G::outcome(state_)};
        if (G::is_asked(state_, learner)) snapshot.offers = {{learner, as_json(legal_actions<G>(state_, learner))}};
        publish(std::move(snapshot), is_new_scene);
    }

    std::vector<Beat<G>> beats_;
    Speak speak_;
    std::size_t at_ = 0;
    State state_{};
    Turn<G> last_;
    std::int64_t ask_ = 1;
    bool is_asking_again_ = false;
};

/// The position at the start of a game for two with the usual options, the learner first.
template <Game G>
typename G::State opening() {
    const GameInfo info = G::info();
    SeededDice dice(0);
    std::vector<typename G::Event> events;
    return G::start({.seats = 2, .first = learner, .options = Options(info.options)}, dice, events);
}

}  // namespace hanpan::games

#include "net/table/turn_round.hpp"

#include <algorithm>

#include "net/fault.hpp"

namespace hanpan::net {

std::optional<std::string_view> TurnRound::act(const Seats& own, const request::Act& act) {
    if (own.empty() || (act.seat && !own.contains(*act.seat))) return name_of(Fault::not_your_turn);
    const auto* asked = std::ranges::find_if(own, [&](Seat seat) { return turns().is_asked(seat); });
    return judge(act.seat.value_or(asked == own.end() ? own[0] : *asked), act.ask, act.action);
}

// People and bots pass the same guards.
std::optional<std::string_view> TurnRound::judge(Seat seat, std::int64_t ask, const json::Value& action,
                                                 bool is_timed_out) {
    TurnMatch& match = turns();
    if (ask != match.ask() || match.has_answered(seat)) return name_of(Fault::stale);
    if (match.outcome()) return name_of(Fault::not_playing);
    if (!match.is_asked(seat)) return name_of(Fault::not_your_turn);
    if (is_waiting_) {
        const auto refusal = match.clone()->act(seat, action, setting_.house.dice);
        if (!refusal) put_off_[seat.index()] = request::Act{seat, ask, action};
        return refusal;
    }
    if (const auto refusal = match.act(seat, action, setting_.house.dice)) return refusal;
    if (match.ask() != ask) wind_timer();
    if (publish(is_timed_out ? std::optional(seat) : std::nullopt)) wake_bots();
    return std::nullopt;
}

void TurnRound::begin() {
    wind_timer();
    publish();
}

void TurnRound::carry_on(bool is_waiting) {
    if (std::exchange(is_waiting_, is_waiting) != is_waiting) {
        const bool was_timed = deadline_.has_value();
        wind_timer();
        for (const Member& member : setting_.seating.members()) {
            if (was_timed || deadline_) show(member);
        }
        for (const auto& act : std::exchange(put_off_, {})) {
            if (act) judge(*act->seat, act->ask, act->action);
        }
    }
    wake_bots();
}

void TurnRound::hurry() {
    is_hurried_ = true;
    pondered_ask_ = {};  // so that no bot sits out a pause that it has begun
}

void TurnRound::wind_timer() {
    is_overdue_ = false;
    if (deadline_) timer_.cut();
    deadline_.reset();
    const std::optional<int> seconds = setting_.options.seconds_to_answer();
    if (!seconds || is_waiting_ || match_->outcome()) return;
    deadline_ = Clock::now() + *seconds * setting_.house.limits.beat;
    setting_.house.loop.at(*deadline_, timer_.guard([this] {
        is_overdue_ = true;
        wake_bots();
    }));
}

std::optional<std::chrono::milliseconds> TurnRound::time_left() const {
    if (!deadline_) return std::nullopt;
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(*deadline_ - Clock::now(), Clock::duration()));
}

std::optional<Level> TurnRound::bot_level(Seat seat) const {
    if (is_waiting_ || match_->outcome()) return std::nullopt;
    if (is_hurried_) return Level::normal;
    const std::optional<Level> level = setting_.seating.bot_level(seat);
    return !level && is_overdue_ ? Level::normal : level;
}

void TurnRound::wake_bots() {
    for (const Seat seat : every_seat(match_->seats())) {
        const std::optional<Level> level = bot_level(seat);
        if (level && turns().is_asked(seat) && pondered_ask_[seat.index()] != match_->ask()) think(seat, *level);
    }
}

void TurnRound::think(Seat seat, Level level) {
    const std::int64_t ask = match_->ask();
    pondered_ask_[seat.index()] = ask;
    const auto then = lifeline_.guard([=, this](const json::Value& action) { finish_thinking(seat, ask, action); });

    // The pace runs from now, so the time to think is part of it.
    Loop& loop = setting_.house.loop;
    loop.on_worker([=, &loop, copy = std::shared_ptr(turns().clone()), seed = setting_.house.dice.seed(),
                    due = Clock::now() + (is_overdue_ || is_hurried_ ? Clock::duration() : setting_.pace)]() -> Task {
        SeededDice whim(seed);
        const json::Value action = json::Value::parse(copy->choose(seat, level, whim));
        return [=, &loop] { loop.at(due, [=] { then(action); }); };
    });
}

void TurnRound::finish_thinking(Seat seat, std::int64_t ask, const json::Value& action) {
    if (pondered_ask_[seat.index()] != ask) return;
    pondered_ask_[seat.index()].reset();
    if (!bot_level(seat)) return;
    const bool is_timed_out = !is_hurried_ && !setting_.seating.bot_level(seat);
    // Another seat's aside, such as a timeout, may have made the choice illegal since.
    if (judge(seat, ask, action, is_timed_out)) wake_bots();
}

}  // namespace hanpan::net

#include "tests/engine/harness/random_play.hpp"

#include <stdexcept>

namespace hanpan::harness {

std::string state_of(const Match& match) {
    return written([&](json::Writer& out) { match.write_state(out); });
}

std::string view_of(const Match& match, std::optional<Seat> viewer) {
    return written([&](json::Writer& out) { match.write_view(out, viewer); });
}

std::string events_of(const Match& match) {
    return written([&](json::Writer& out) { match.write_events(out); });
}

std::vector<json::Value> legal_of(const TurnMatch& match, Seat seat) {
    return json::Value::parse(written([&](json::Writer& out) { match.write_legal(out, seat); })).items();
}

std::vector<Seat> asked_in(const TurnMatch& match) {
    std::vector<Seat> asked;
    for (const Seat seat : every_seat(match.seats())) {
        if (match.is_asked(seat)) asked.push_back(seat);
    }
    return asked;
}

std::unique_ptr<Match> start_at_random(const Rules& rules, Dice& dice) {
    const auto any = [&](int least, int most) { return least + dice.draw(most - least + 1); };
    Options options = rules.usual_options();
    for (const Option& option : options.offered())
        options.set(option.key, option.spell(any(option.least, option.most)));
    const int seats = any(rules.info().fewest_seats, rules.info().most_seats);
    const Option* unfit = options.unfit_for(seats);
    return rules.start(unfit != nullptr ? unfit->needs_seats : seats, options, dice);
}

Step Step::by_bots(Match& match, Level level, Dice& whim) {
    Step step;
    if (const TurnMatch* turns = match.by_turns()) {
        const std::vector<Seat> asked = asked_in(*turns);
        if (asked.empty()) throw std::logic_error("the game is not over, yet nobody is asked");
        step.seat = whim.one_of(asked);
        step.action = turns->choose(step.seat, level, whim);
    } else {
        for (const Seat seat : every_seat(match.seats()))
            step.inputs.push_back(match.in_real_time()->steer(seat, level, whim));
    }
    return step;
}

void Step::make(Match& match, Dice& dice) const {
    match.forget_events();
    if (RealTimeMatch* real_time = match.in_real_time()) return real_time->tick(inputs, dice);
    if (const auto refusal = match.by_turns()->act(seat, json::Value::parse(action), dice)) {
        throw std::logic_error(action + " is refused: " + std::string(*refusal));
    }
}

}  // namespace hanpan::harness

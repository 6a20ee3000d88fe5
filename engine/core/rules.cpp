#include "engine/core/rules.hpp"

#include <string>

namespace hanpan {

Rules::Rules(GameInfo info, bool is_real_time) : info_(std::move(info)), is_real_time_(is_real_time) {
    if (is_real_time) return;
    Option coach = Option::toggle("coach");
    coach.usual = 1;
    info_.options.insert(info_.options.end(), {Option::word("first", First::fixed), coach});
}

void Rules::check(int seats, const Options& options) const {
    if (seats < info_.fewest_seats || seats > info_.most_seats) {
        const std::string fewest =
            info_.fewest_seats < info_.most_seats ? std::to_string(info_.fewest_seats) + " to " : "";
        throw BadSetup(std::string(info_.id) + " is for " + fewest + std::to_string(info_.most_seats) + " players");
    }
    if (const Option* option = options.unfit_for(seats)) {
        throw BadSetup("the option " + std::string(option->key) + " needs " + std::to_string(option->needs_seats) +
                       " players");
    }
}

std::unique_ptr<Match> Rules::start(int seats, const Options& options, Dice& dice) const {
    check(seats, options);
    const bool is_drawn = !is_real_time_ && options.word<First>("first") == First::random;
    return open({.seats = seats, .first = Seat{is_drawn ? dice.draw(seats) : 0}, .options = options}, dice);
}

}  // namespace hanpan

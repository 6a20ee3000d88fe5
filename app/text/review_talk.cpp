#include "app/text/review_talk.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/text/grammar.hpp"
#include "engine/games.hpp"

namespace hanpan::text {

bool is_finished_by_bots(const net::Roster& roster) {
    return roster.is_ended_early && !is_real_time(roster.record.game);
}

std::vector<Side> ranked(std::vector<Side> sides, std::string_view game, const json::Value& view,
                         const Outcome& outcome) {
    // Each merit reads the whole view, so none is asked for inside the sort.
    std::array<std::int64_t, max_seats> merits{};
    for (const Side& side : sides) {
        for (const Seat seat : side) merits.at(side[0].index()) += storyteller_of(game).merit(view, seat);
    }
    const auto place = [&](const Side& side) {
        return std::tuple(!outcome.winners.contains(side[0]), -merits.at(side[0].index()), side[0]);
    };
    std::ranges::sort(sides, {}, place);
    return sides;
}

Seats ranked(int seats, std::string_view game, const json::Value& view, const Outcome& outcome) {
    std::vector<Side> sides;
    for (const Seat seat : every_seat(seats)) sides.push_back({seat});
    Seats order;
    for (const Side& side : ranked(sides, game, view, outcome)) order.push_back(side[0]);
    return order;
}

std::string side_name(const Voice& voice, const Side& side) {
    std::string names;
    for (const Seat seat : side) names.append(names.empty() ? "" : " & ").append(voice.name(seat).text);
    return names;
}

std::string note_of_unseen(const Catalogue& say, const Review& review) {
    const std::int64_t moves = review.moments.back().version;
    const std::int64_t unseen = review.unseen_moves();
    return unseen > 0 ? say("review.partial", {{"n", unseen}, {"of", moves}}) : "";
}

Points Points::of(const Review& review, const Side& side) {
    const Account account = review.account(side);
    const float start = review.moments[0].chance_of(side);
    const auto total = [&](float change) { return std::lround((start + change) * 100); };
    return {total(account.luck) - total(0), total(account.luck + account.choices) - total(account.luck)};
}

std::string signed_numeral(long points) {
    return (points > 0 ? "+" : "") + numeral(points);
}

std::string spelled(BoxScore::Figure figure) {
    const std::string count = numeral(figure.count);
    return figure.attempts == 0 ? count : count + " / " + numeral(figure.attempts);
}

}  // namespace hanpan::text

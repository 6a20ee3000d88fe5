#include "app/text/review_talk.hpp"

#include <algorithm>
#include <cmath>

#include "app/text/grammar.hpp"
#include "engine/games.hpp"

namespace hanpan::text {

bool has_gap(const Voice& voice, std::string_view game, const net::Snapshot& last, const net::Snapshot& next,
             bool is_arrival) {
    if (next.version != last.version + 1) return next.version > last.version;
    if (!is_arrival || last.version < 0 || !next.events.items().empty()) return false;
    const Storyteller& storyteller = storyteller_of(game);
    return storyteller.situation(voice, last.view) != storyteller.situation(voice, next.view);
}

Line gap_in_story(const Catalogue& say, bool is_at_start) {
    if (is_at_start) return {.headline = say("review.came_late")};
    return {.headline = say("review.gap"), .detail = say("review.gap_why")};
}

bool is_finished_by_bots(const net::Roster& roster) {
    return roster.is_ended_early && !is_real_time(roster.record.game);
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

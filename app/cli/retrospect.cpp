#include "app/cli/retrospect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/output.hpp"
#include "app/text/grammar.hpp"
#include "app/text/review_talk.hpp"
#include "app/text/turning_point.hpp"

namespace hanpan::cli {
namespace {

void tell_turning_point(const TableFacts& table, const Review& review, const TurningPoint& point) {
    const text::Voice voice = table.voice();
    const Moment& moment = review.moments[point.last];
    print(voice.say(point.first == point.last ? "terminal.review.turning_point" : "terminal.review.turning_stretch",
                    {{"n", review.moments[point.first].version},
                     {"last", moment.version},
                     {"who", text::Name{text::side_name(voice, point.side)}},
                     {"from", text::percent(review.moments[point.first - 1].chance_of(point.side))},
                     {"to", text::percent(moment.chance_of(point.side))}}));
    const auto all_fits = [](std::span<const text::Line>) { return true; };
    for (const text::Line& line :
         text::tell_turning_point(voice, table.storyteller(), review.moves_of(point), all_fits)) {
        print("  " + spell(voice, line));
    }
}

void tell_accounts(const text::Voice& voice, const Review& review) {
    print("\n" + voice.say("terminal.review.accounts"));
    for (const Side& side : review.sides) {
        const text::Points points = text::Points::of(review, side);
        print("  " + voice.say("terminal.review.account", {{"who", text::Name{text::side_name(voice, side)}},
                                                           {"start", text::percent(review.moments[0].chance_of(side))},
                                                           {"luck", text::signed_numeral(points.luck)},
                                                           {"choices", text::signed_numeral(points.choices)}}));
    }
}

void tell_box_score(const TableFacts& table, const BoxScore& box_score) {
    const text::Voice voice = table.voice();
    if (!box_score.lines().empty()) print("\n" + voice.say("review.box_score"));
    for (const BoxScore::Line& line : box_score.lines()) {
        std::vector<std::string> figures;
        for (const Seat seat : every_seat(line.figures.count()))
            figures.push_back(fmt::format("{} {}", voice.name(seat).text, text::spelled(line.figures[seat])));
        print(fmt::format("  {}: {}", voice.say.word(std::string(table.game()) + ".box", line.name),
                          fmt::join(figures, " · ")));
    }
}

}  // namespace

std::string spell(const text::Voice& voice, const text::Line& line) {
    const std::string mark = line.seat ? fmt::format("[{}] ", voice.name(*line.seat).text) : "";
    return mark + line.headline + (line.detail.empty() ? "" : " · ") + line.detail;
}

void tell_review(const TableFacts& table, const Review& review) {
    // Whoever came in for the result has seen nothing to look back on.
    if (review.moments.size() < 2) return;
    const std::string unseen = text::note_of_unseen(table.style.catalogue(), review);
    print(unseen.empty() ? "" : "\n" + unseen);
    for (const TurningPoint& point : review.turning_points()) tell_turning_point(table, review, point);
    tell_accounts(table.voice(), review);
    tell_box_score(table, review.box_score);
}

}  // namespace hanpan::cli

// Prints how football's charts and bots measure up:
//
//     football-figures nfl [GAMES]         our box score beside the NFL's
//     football-figures cards               where each card is at its best
//     football-figures one-card [GAMES]    `hard` against coaches who never change their card

#include <fmt/format.h>

#include <charconv>

#include "tools/football/study.hpp"

namespace hanpan::football {
namespace {

void print_side_by_side(const std::vector<Figure>& normal, const std::vector<Figure>& hard) {
    const auto text_of = [](const Figure& figure) {
        return fmt::format("{:8.2f} {:+4.0f}%", figure.ours, 100 * (figure.ours / figure.nfl - 1));
    };
    fmt::print("{:30} {:>6}{:>8}{:>14}\n", "", "NFL", "normal", "hard");
    for (std::size_t i = 0; i < normal.size(); ++i) {
        fmt::print("{:30} {:6}{}{}\n", normal[i].name, normal[i].nfl, text_of(normal[i]), text_of(hard[i]));
    }
}

void for_each_card(auto&& visit) {
    for (CardGroup cards : {plays, defense_cards}) std::ranges::for_each(cards, visit);
}

void print_box_scores(int games) {
    const BoxScore normal = box_score_of(Level::normal, games);
    const BoxScore hard = box_score_of(Level::hard, games);
    print_side_by_side(normal.main_figures(), hard.main_figures());
    print_side_by_side(normal.finer_figures(), hard.finer_figures());
    fmt::print("share of calls, %\n");
    for_each_card([&](Card card) {
        fmt::print("{:37}{:8.1f}{:14.1f}\n", name_of(card), 100 * normal.share_of(card), 100 * hard.share_of(card));
    });
}

void print_finest_hours() {
    const auto hours = finest_hours();
    for_each_card([&](Card card) {
        const auto& [share, at] = hours[card];
        fmt::print("{:12} {:3.0f}%  down {}, {:2} to go, {:2} from the goal, lead {:+}, {} s left in quarter {}\n",
                   name_of(card), 100 * share, at.down, at.to_go.count(), at.to_goal().count(),
                   at.lead_of(at.offense).count(), at.clock.count(), at.quarter);
    });
}

void print_one_card_coaches(int games) {
    for_each_card(
        [&](Card card) { fmt::print("{:12} {:.1f}%\n", name_of(card), 100 * wins_against_one_card(card, games)); });
}

}  // namespace
}  // namespace hanpan::football

int main(int count, char** arguments) {
    using namespace hanpan::football;
    const std::string_view what = count > 1 ? arguments[1] : "nfl";
    const std::string_view number = count > 2 ? arguments[2] : "1000";
    int games = 0;
    std::from_chars(number.begin(), number.end(), games);
    if (games > 0 && what == "nfl") {
        print_box_scores(games);
    } else if (what == "cards") {
        print_finest_hours();
    } else if (games > 0 && what == "one-card") {
        print_one_card_coaches(games);
    } else {
        std::fputs("usage: football-figures nfl [GAMES] | cards | one-card [GAMES]\n", stderr);
        return 2;
    }
}

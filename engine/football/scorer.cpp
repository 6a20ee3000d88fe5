#include "engine/football/scorer.hpp"

#include <cstdlib>

#include "engine/core/overloaded.hpp"
#include "engine/football/chances.hpp"

namespace hanpan::football {
namespace {

void count_play(BoxScore& box, const State& before, const Play& play) {
    const auto figure = [&](Stat stat) -> auto& { return box.at(stat, play.seat); };
    const int yards = play.yards.count();
    if (play.first_down) ++figure(Stat::first_downs).count;
    if (play.foul) {
        const Seat culprit = playbook().penalties[*play.foul].is_on_defense() ? rival_of(play.seat) : play.seat;
        ++box.at(Stat::flags, culprit).count;
        box.at(Stat::flag_yards, culprit).count += std::abs(yards);
        return;
    }
    if (play.is_try) return;

    const bool scores = play.yards == before.to_goal();
    if (scores) ++figure(Stat::first_downs).count;
    if (before.down >= 3) {
        figure(before.down == last_down ? Stat::fourth_downs : Stat::third_downs).attempt(play.first_down || scores);
    }
    const bool is_run = runs.contains(play.offense) || play.result == Result::kneel;
    figure(Stat::yards).count += yards;
    figure(is_run ? Stat::rushing_yards : Stat::passing_yards).count += yards;
    if (is_run) {
        ++figure(Stat::carries).count;
    } else if (play.result == Result::sack || play.result == Result::fumble) {
        ++figure(Stat::sacked).count;
    } else {
        figure(Stat::completions).attempt(play.result == Result::complete);
    }
    if (play.result == Result::interception) ++figure(Stat::turnovers).count;
}

void count_kick(BoxScore& box, const Kick& kick) {
    if (kick.kind == KickKind::punt) ++box.at(Stat::punts, kick.seat).count;
    if (kick.kind == KickKind::field_goal)
        box.at(Stat::field_goals, kick.seat).attempt(kick.result == KickResult::good);
}

}  // namespace

void Scorer::count(BoxScore& box, const State& before, const Events& events) {
    for (const Event& event : events) {
        std::visit(Overloaded{[&](const Play& play) { count_play(box, before, play); },
                              [&](const Kick& kick) { count_kick(box, kick); },
                              [&](const Recovery& recovery) {
                                  if (recovery.is_turnover) ++box.at(Stat::turnovers, rival_of(recovery.seat)).count;
                              },
                              [](const auto&) {}},
                   event);
    }
}

void Scorer::sum_up(BoxScore& box, const State& state) {
    for (const Seat seat : every_seat(2)) box.at(Stat::points, seat).count = state.score[seat].count();
}

std::optional<Chances> Scorer::expected(const State& before, const Events& events, const State& after) {
    const auto after_calls = [&](Card card, std::optional<Card> defense) -> std::optional<Chances> {
        if (before.phase == Phase::over || !cards_for(before, before.offense).contains(card)) return std::nullopt;
        if (!before.is_snap()) return chances_before_throw(before, card);
        if (!defense || !defense_cards.contains(*defense)) return std::nullopt;
        return chances_before_throw(before, card, *defense);
    };
    for (const Event& event : events) {
        if (const auto* play = std::get_if<Play>(&event)) return after_calls(play->offense, play->defense);
        if (const auto* kick = std::get_if<Kick>(&event)) return after_calls(kick->card(), kick->defense);
    }
    return events.empty() ? std::nullopt : std::optional(chances_in<Football>(after));
}

}  // namespace hanpan::football

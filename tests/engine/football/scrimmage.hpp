#pragma once

#include "tests/catch.hpp"
#include "tests/engine/events_of_kind.hpp"
#include "tests/engine/football/bot_games.hpp"

namespace hanpan::football {

inline constexpr Seat home{0};
inline constexpr Seat away{1};

using Faces = std::vector<int>;

/// Two D12s that add up to `sum`.
inline Faces pair_for(int sum) {
    return {sum / 2, sum - sum / 2};
}

inline Faces operator+(Faces first, const Faces& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A cell of some chart and the dice that reach it, so that tests of the rules outlive any tuning of the charts.
struct Throw {
    Card play;
    Faces faces;
};

inline Throw throw_where(auto&& is_wanted) {
    for (Card play : plays) {
        for (int duel = -9; duel <= 9; ++duel) {
            const Row row = row_of(duel + playbook().modifier(play, Card::nickel));
            for (int column = 0; column < columns; ++column) {
                if (!is_wanted(playbook().chart(play)[row][column])) continue;
                return {play, Faces{1 + std::max(duel, 0), 1 - std::min(duel, 0)} + pair_for(column + lowest_sum)};
            }
        }
    }
    throw std::logic_error("no chart has such a cell");
}

inline Throw cell_of(Result result, int yards, bool out_of_bounds = false) {
    return throw_where([&](const Cell& cell) {
        return cell == Cell{.result = result, .yards = Yards{yards}, .out_of_bounds = out_of_bounds};
    });
}

inline Throw run_of(int yards) {
    return cell_of(Result::run, yards);
}

inline Throw incompletion() {
    return cell_of(Result::incomplete, 0);
}

inline Throw flag_for(Foul foul) {
    return throw_where([&](const Cell& cell) { return cell.foul == foul; });
}

/// A position with the home side about to snap, and the moves made from it.
struct Scrimmage : State {
    explicit Scrimmage(int spot = 30, int which_down = 1, int distance = 10) : State(opening()) {
        phase = Phase::play;
        ball = Yards{spot};
        down = which_down;
        to_go = Yards{distance};
    }

    Scrimmage& at(int which_quarter, int seconds, int home_points = 0, int away_points = 0) {
        quarter = which_quarter;
        clock = Seconds{seconds};
        score = {Points{home_points}, Points{away_points}};
        return *this;
    }

    Effect act(Seat seat, const Action& action, const Faces& faces = {}) {
        REQUIRE(Football::refusal(*this, seat, action) == std::nullopt);
        ScriptedDice dice(faces);
        events.clear();
        return Football::apply(*this, seat, action, dice, events);
    }

    /// A kickoff or a try.
    void call(Card card, const Faces& faces = {}) { act(offense, Call{card}, faces); }

    void snap(Card card, const Faces& faces = {}, Card against = Card::nickel) {
        act(defense(), Call{against});
        call(card, faces);
    }
    void snap(const Throw& thrown, const Faces& further = {}) { snap(thrown.play, thrown.faces + further); }

    template <class Kind>
    std::vector<Kind> all() const {
        return events_of_kind<Kind>(events);
    }

    bool announced(Notice notice) const {
        return std::ranges::count(all<Announcement>(), notice, &Announcement::notice) == 1;
    }

    /// "home 2 & 7 at 33", or "away kickoff at 35".
    std::string position() const {
        const std::string what = phase == Phase::play ? std::to_string(down) + " & " + std::to_string(to_go.count())
                                                      : std::string(name_of(phase));
        return (offense == home ? "home " : "away ") + what + " at " + std::to_string(ball.count());
    }

    std::string points() const {
        return std::to_string(score[home].count()) + "-" + std::to_string(score[away].count());
    }

    Events events;
};

// Sums of the two D12s.
inline const Faces lowest = pair_for(2);
inline const Faces middling = pair_for(13);
inline const Faces highest = pair_for(24);

}  // namespace hanpan::football

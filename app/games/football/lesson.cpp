// The last minutes of a close game: one series that goes to fourth down, a touchdown, and a stop to win.
#include "app/games/football/field.hpp"
#include "app/games/football/story.hpp"
#include "app/games/football/teaching.hpp"
#include "app/games/turn_lesson.hpp"
#include "engine/football/football.hpp"

namespace hanpan::football {
namespace {

using games::companion;
using games::learner;
using games::Parts;
using games::Pointing;
using Beat = games::Beat<Football>;
using Turn = games::Turn<Football>;
using enum Pointing::Side;

/// Four points behind, so that a field goal will not do.
State behind_and_driving(const State&) {
    State state = games::opening<Football>();
    state.phase = Phase::play;
    state.quarter = 4;
    state.clock = Seconds{6 * 60};
    state.score = {Points{10}, Points{14}};
    state.ball = Yards{76};
    return state;
}

/// After the extra point, the kickoff and most of the companion's drive.
State last_stand(State state) {
    state.score[learner] += points_for[ScoreKind::extra_point];
    state.phase = Phase::play;
    state.offense = companion;
    state.clock = Seconds{4};
    state.huddle = {};
    state.ball = Yards{57};
    state.down = last_down;
    state.to_go = Yards{6};
    return state;
}

/// The field between two spots, counted from the learner's goal line.
ui::Rect stretch(const Parts& parts, Yards one, Yards other) {
    const ui::Rect box = parts.at("field");
    const float from = x_of_spot(box, std::min(one, other).count());
    return ui::Rect{from, box.y, x_of_spot(box, std::max(one, other).count()) - from, box.h}.inset(0, 22);
}

Pointing at_end_zone(const Parts& parts, const State&) {
    return {stretch(parts, goal_line, goal_line + Yards{10}), below, 0.8F};
}

/// From behind the offense to the gold line.
Pointing at_lines(const Parts& parts, const State& state) {
    constexpr Yards backfield{10};
    const Yards behind = state.ball - backfield;
    const Yards beyond = state.ball + state.to_gain() + Yards{1};
    if (state.offense == learner) return {stretch(parts, behind, beyond), left};
    return {stretch(parts, from_other_end(behind), from_other_end(beyond)), right};
}

Pointing at_down(const Parts& parts, const State&) {
    const ui::Rect board = parts.at("scoreboard");
    return {board.centred(212, board.h).moved({-82, 0}), below, 0.8F};
}

Pointing at_cards(const Parts& parts, const State&) {
    return {parts.at("bench").inset(-4), above, 0.9F};
}

Pointing at_chart(const Parts& parts, const State&) {
    return {parts.at("bench"), above, 0.8F};
}

Pointing at_score(const Parts& parts, const State&) {
    return {parts.at("scoreboard"), below};
}

/// A plain play, with no flag or fumble to explain, that leaves so many yards to go.
auto leaves(int fewest, int most) {
    return [=](const Turn& turn) {
        const int to_go = turn.after.to_go.count();
        return turn.events.size() == 1 && turn.after.down == turn.before.down + 1 && to_go >= fewest && to_go <= most;
    };
}

bool gains_nothing(const Turn& turn) {
    const int to_go = turn.before.to_go.count();
    return leaves(to_go, to_go)(turn);
}

bool gains_a_first_down(const Turn& turn) {
    const auto* play = std::get_if<Play>(&turn.events.front());
    return turn.events.size() == 1 && play != nullptr && play->first_down && !play->foul && turn.after.ball < Yards{90};
}

bool scores(const Turn& turn) {
    return turn.after.score[learner] > turn.before.score[learner] && turn.after.lead_of(learner) > Points{};
}

bool stops_them_short(const Turn& turn) {
    const auto* announced = turn.events.size() > 1 ? std::get_if<Announcement>(&turn.events[1]) : nullptr;
    return announced != nullptr && announced->notice == Notice::turnover_on_downs;
}

std::vector<Beat> beats() {
    return {
        {.scene = behind_and_driving, .line = "aim", .points = at_end_zone},
        {.line = "downs", .points = at_lines},
        {.move = Call{Card::four_three}},
        {.line = "first", .points = at_cards, .move = Call{Card::dive}, .goal = leaves(6, 7)},
        {.line = "dice", .points = at_chart, .keeps = "chart"},
        {.move = Call{Card::man_press}},
        {.line = "second", .points = at_down, .move = Call{Card::slant}, .goal = gains_nothing},
        {.move = Call{Card::nickel}},
        {.line = "third", .points = at_lines, .move = Call{Card::curl}, .goal = leaves(1, 3)},
        {.line = "last_try", .points = at_down, .keeps = "chart"},
        {.move = Call{Card::cover_two}},
        {.line = "fourth", .points = at_cards, .move = Call{Card::power}, .goal = gains_a_first_down},
        {.move = Call{Card::run_blitz}},
        {.line = "first_down", .points = at_lines, .move = Call{Card::play_action}, .goal = scores},
        {.line = "touchdown", .points = at_score, .keeps = "chart"},
        {.scene = last_stand, .move = Call{Card::cross}},
        {.line = "defend", .points = at_lines, .move = Call{Card::cover_two}, .goal = stops_them_short},
    };
}

std::string speak(const text::Voice& voice, std::string_view line, const State& state, const Turn& last) {
    return voice.say.word("football.guide", line,
                          {{"rival", voice.name(companion)},
                           {"down", down_and_distance(voice.say, state)},
                           {"to_go", state.to_gain()},
                           {"to_goal", state.to_goal()},
                           {"gained", last.after.ball - last.before.ball},
                           {"margin", std::abs(state.lead_of(learner).count())},
                           {"tries", last_down},
                           {"yards", yards_for_first_down},
                           {"touchdown", points_for[ScoreKind::touchdown]},
                           {"field_goal", points_for[ScoreKind::field_goal]}});
}

}  // namespace

std::unique_ptr<games::Lesson> make_lesson() {
    return std::make_unique<games::TurnLesson<Football>>(beats(), speak);
}

}  // namespace hanpan::football

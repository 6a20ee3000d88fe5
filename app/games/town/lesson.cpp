// The first two turns of a game, which show three colours of card, and then its last.
#include "app/games/town/layout.hpp"
#include "app/games/town/story.hpp"
#include "app/games/town/teaching.hpp"
#include "app/games/turn_lesson.hpp"

namespace hanpan::town {
namespace {

using games::companion;
using games::learner;
using games::Parts;
using games::Pointing;
using Beat = games::Beat<Town>;
using Turn = games::Turn<Town>;
using enum Pointing::Side;

/// The learner lacks only the Tower, which one payment from the Dairies will buy.
State one_landmark_short(const State&) {
    State state = games::opening<Town>();
    const auto deal = [&](Seat seat, std::initializer_list<Card> cards) {
        for (const Card card : cards) hand_over(card, state.supply, state.players[seat].cards);
    };
    deal(learner, {Card::pasture, Card::pasture, Card::pasture, Card::dairy, Card::dairy});
    deal(companion, {Card::teahouse, Card::cornershop, Card::cornershop, Card::pinewood, Card::joinery});
    for (const Landmark landmark : {Landmark::station, Landmark::arcade, Landmark::fair}) {
        for (Player& player : state.players) player.landmarks.insert(landmark);
    }
    state.players[learner].coins = Coins{6};
    state.players[companion].coins = Coins{17};
    return state;
}

Layout layout_of(const Parts& parts, const State& state) {
    return {parts.at("window"), state};
}

auto at(Card card, Pointing::Side side = below, float along = 0.5F) {
    return [=](const Parts& parts, const State& state) {
        return Pointing{layout_of(parts, state).place_of(card).value(), side, along};
    };
}

auto at(Landmark landmark) {
    return [=](const Parts& parts, const State& state) {
        return Pointing{layout_of(parts, state).place_of(landmark), above};
    };
}

Pointing at_landmarks(const Parts& parts, const State& state) {
    const Layout layout = layout_of(parts, state);
    const ui::Rect& aim = layout.aim;
    return {ui::Rect{aim.x, aim.y, aim.w, layout.landmarks.bottom() - aim.y}.inset(-4, 0), above};
}

Pointing at_chart(const Parts& parts, const State& state) {
    return {layout_of(parts, state).chart.inset(-9, -6), above};
}

/// The speech keeps clear of the plates, and of the town that one opens.
Pointing at_rival(const Parts& parts, const State& state) {
    return {layout_of(parts, state).plate(companion), aside};
}

auto wakes(Card card) {
    return [=](const Turn& turn) { return turn.after.total() == face_of(card).on[0]; };
}

bool is_shopping(const State& state) {
    return state.turn == learner && state.phase == Phase::buy;
}

bool can_build_station(const State& state) {
    return !Town::refusal(state, learner, Build{Landmark::station});
}

std::vector<Beat> beats() {
    return {
        {.scene = [](const State&) { return games::opening<Town>(); }, .line = "aim", .points = at_landmarks},
        {.line = "throw", .points = at(Card::bakery), .move = Roll{1}, .goal = wakes(Card::bakery)},
        {.line = "green", .points = at(Card::bakery)},
        // The speech keeps off the Pine Wood, which can be afforded.
        {.line = "buy", .points = at(Card::pasture, below, 0.18F), .move = Buy{Card::pasture}},
        {.move = Roll{1}, .goal = wakes(Card::paddy)},
        {.line = "blue", .points = at(Card::paddy)},
        {.move = Buy{Card::teahouse}},
        {.line = "chart", .points = at_chart},
        {.line = "rival", .points = at_rival, .move = Roll{1}, .goal = wakes(Card::teahouse)},
        {.line = "red", .points = at(Card::teahouse)},
        {.when = can_build_station,
         .line = "station",
         .points = at(Landmark::station),
         .move = Build{Landmark::station}},
        {.when = is_shopping, .line = "save", .points = at_landmarks, .move = Pass{}},
        {.scene = one_landmark_short, .line = "later", .points = at_landmarks},
        {.line = "two_dice", .points = at(Card::dairy, left), .move = Roll{2}, .goal = wakes(Card::dairy)},
        {.line = "tower", .points = at(Landmark::tower), .move = Build{Landmark::tower}},
    };
}

/// What the learner's cards brought in, or what a rival's took.
Coins paid_in(const Turn& turn, Purse Payment::* party) {
    Coins sum;
    for (const Event& event : turn.events) {
        const auto* paid = std::get_if<Paid>(&event);
        if (paid != nullptr && paid->why == Why::card && paid->*party == learner) sum += paid->coins;
    }
    return sum;
}

std::string speak(const text::Voice& voice, std::string_view line, const State& state, const Turn& last) {
    const Player& player = state.players[learner];
    return voice.say.word("town.guide", line,
                          {{"rival", voice.name(companion)},
                           {"landmarks", landmarks_in(state.deck).size()},
                           {"total", last.after.total()},
                           {"earned", paid_in(last, &Payment::to)},
                           {"lost", paid_in(last, &Payment::from)},
                           {"coins", player.coins},
                           {"bakery_on", totals_of(Card::bakery)},
                           {"dairy_on", face_of(Card::dairy).on[0]},
                           {"each", face_of(Card::dairy).coins},
                           {"dairies", player.cards[Card::dairy]},
                           {"pastures", player.cards[Card::pasture]},
                           {"station", cost_of(Landmark::station)},
                           {"tower", cost_of(Landmark::tower)}});
}

}  // namespace

std::unique_ptr<games::Lesson> make_lesson() {
    return std::make_unique<games::TurnLesson<Town>>(beats(), speak);
}

}  // namespace hanpan::town

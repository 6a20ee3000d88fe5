// Teaches one of the networks under assets/ by letting it play against itself. See docs/bots.md.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <sstream>

#include "engine/core/json/codec.hpp"
#include "engine/marble/judge.hpp"
#include "engine/town/judge.hpp"
#include "tools/bots/dairy_strategy.hpp"
#include "tools/bots/self_play.hpp"
#include "tools/bots/tables.hpp"

namespace hanpan::bots {
namespace {

struct Course {
    std::filesystem::path file;
    int games = 0;
    float rate = 0;  ///< At first. It falls evenly to a twentieth.
};

Network read_network(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return json::parse<Network>(text.str());
}

/// Goes on from the weights in the file, if there is one. `open` sets up a game.
template <DiceJudge Judge>
void teach(const Course& course, auto open) {
    constexpr int games_per_hand = 12;
    constexpr int random_games = 600;
    constexpr int stray_percent = 4;

    SeededDice dice(course.games);
    const bool is_new = !std::filesystem::exists(course.file);
    Network network =
        is_new ? untaught_network(features_of(open(dice).opening, Seat{}).count(), dice) : read_network(course.file);
    Learner learner(network);

    // Two hands play with the last weights while the learner goes through the games before. Their number is fixed, so
    // that the weights do not depend on the machine's cores.
    std::array<std::vector<Lesson>, 2> hands;
    std::vector<Lesson> lessons;
    Network player;
    for (int played = 0; played < course.games; played += games_per_hand * std::ssize(hands)) {
        player = network;
        const int strays = is_new && played < random_games ? 100 : stray_percent;
        const auto play = [&](std::vector<Lesson>& hand, SeededDice own) {
            hand.clear();
            for (int game = 0; game < games_per_hand; ++game) play_itself(Judge{player}, open(own), strays, own, hand);
        };
        auto one = std::async(std::launch::async, play, std::ref(hands[0]), SeededDice(dice.next()));
        auto other = std::async(std::launch::async, play, std::ref(hands[1]), SeededDice(dice.next()));
        learner.learn(lessons, course.rate * (1 - 0.95F * played / course.games), dice);
        one.get();
        other.get();
        lessons.swap(hands[0]);
        lessons.insert(lessons.end(), hands[1].begin(), hands[1].end());
    }
    std::ofstream file(course.file);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << to_json(network) << std::flush;
}

template <DiceJudge Judge, class G = typename Judge::Game>
typename G::Action normal_bot(const typename G::State& state) {
    SeededDice unused(0);
    return G::choose(state, Judge::asked(state), Level::normal, unused);
}

void teach_town(const Course& course, town::Deck deck) {
    teach<town::Judge>(course, [deck](Dice& dice) {
        using enum town::Market;
        const int seats = dice.one_of(std::array{2, 2, 2, 2, 2, 3, 3, 4, 4, 5});
        const town::Market market = dice.one_of(std::array{all, all, all, all, ten, split});
        Bout<town::Town> bout{.opening = open_town(seats, deck, market, dice), .own_seat = Seat{dice.draw(seats)}};
        if (seats == 2 && market == all && dice.chance(70)) {
            bout.sparring_partner = deck == town::Deck::base ? dairy_strategy : normal_bot<town::Judge>;
        }
        return bout;
    });
}

void teach_marble(const Course& course) {
    teach<marble::Judge>(course, [](Dice& dice) {
        const int seats = dice.one_of(std::array{2, 2, 3, 3, 4, 4, 4, 4, 4, 4});
        marble::State opening = open_marble(seats, seats == marble::most_players && dice.chance(20), dice);
        if (dice.chance(25)) opening.rounds = 5 + dice.draw(40);
        return Bout<marble::Marble>{opening, dice.chance(50) ? normal_bot<marble::Judge> : nullptr,
                                    Seat{dice.draw(seats)}};
    });
}

bool teach(std::string_view name, const Course& course) {
    if (name == "town-base") {
        teach_town(course, town::Deck::base);
    } else if (name == "town-harbor") {
        teach_town(course, town::Deck::harbor);
    } else if (name == "marble") {
        teach_marble(course);
    } else {
        return false;
    }
    return true;
}

}  // namespace
}  // namespace hanpan::bots

int main(int count, char** words) try {
    if (count == 5 && hanpan::bots::teach(words[1], {words[2], std::stoi(words[3]), std::stof(words[4])})) return 0;
    std::fputs("usage: bots-train town-base|town-harbor|marble FILE GAMES RATE\n", stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bots-train: %s\n", error.what());
    return 1;
}

// Teaches one of the networks under assets/ by letting it play against itself. See docs/bots.md.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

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

/// How a lone keen side has lately done against ordinary ones, by the number of seats.
class Record {
public:
    void add(const Styles& styles, const Chances& result) {
        const auto seated = std::span(styles).first(result.size());
        if (std::ranges::count(seated, Style::keen) != 1) return;
        ++games_.at(result.size());
        wins_.at(result.size()) += result[Seat(std::ranges::find(seated, Style::keen) - seated.begin())];
    }

    void print(int played) const {
        fmt::print("{} games; won among `normal` bots:", played);
        for (std::size_t seats = 0; seats < games_.size(); ++seats) {
            if (games_[seats] > 0) fmt::print("  of {} {:.1f}%", seats, 100 * wins_[seats] / games_[seats]);
        }
        fmt::print("\n");
        std::fflush(stdout);
    }

private:
    std::array<int, Picture::most_sides + 1> games_{};
    std::array<double, Picture::most_sides + 1> wins_{};
};

/// Goes on from the weights in the file, if there is one. `open` sets up a game.
template <DiceJudge Judge>
void teach(const Course& course, auto open) {
    constexpr int games_per_sitting = 25;
    constexpr int random_games = 300;
    constexpr int stray_percent = 3;
    constexpr int reports = 5;

    SeededDice dice(course.games);
    const bool is_new = !std::filesystem::exists(course.file);
    const std::size_t features = picture_of(open(dice).opening).sides().front().features.count();
    Network network = is_new ? untaught_network(features, dice) : read_network(course.file);
    Learner learner(network);

    std::vector<Lesson> lessons;
    Record record;
    for (int played = 1; played <= course.games; ++played) {
        const auto bout = open(dice);
        const int strays = is_new && played < random_games ? 100 : stray_percent;
        const Chances result = play_bout(Judge{network}, bout, strays, dice, lessons);
        if (bout.is_lifelike) record.add(bout.styles, result);
        if (played % games_per_sitting == 0) {
            learner.learn(lessons, course.rate * (1 - 0.97F * played / course.games), dice);
            lessons.clear();
        }
        if (played % std::max(1, course.games / reports) == 0) std::exchange(record, {}).print(played);
    }
    std::ofstream file(course.file);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << to_json(network) << std::flush;
}

/// Who plays how. `self_play_percent` of tables are all keen, and most others have one keen seat.
Styles lineup(int seats, int self_play_percent, Dice& dice) {
    Styles styles;
    styles.fill(dice.chance(self_play_percent) ? Style::keen : Style::ordinary);
    for (int keen = dice.one_of(std::array{0, 1, 1, 1, 1, 1, 2}); keen > 0; --keen)
        styles[dice.draw(seats)] = Style::keen;
    return styles;
}

/// Hands out piles of cards for nothing. Some pay only together, so buying one at random would never show their worth.
void give_head_starts(town::State& state, Dice& dice) {
    for (town::Player& player : state.players) {
        for (int piles = 0; piles < 2; ++piles) {
            const town::Card card = dice.one_of(cards_in(state.deck));
            for (int coins = 6; coins > 0 && state.supply[card] > 0; coins -= cost_of(card).count()) {
                if (!face_of(card).is_purple() || !player.has(card)) town::hand_over(card, state.supply, player.cards);
            }
        }
    }
}

void teach_town(const Course& course, town::Deck deck) {
    teach<town::Judge>(course, [deck](Dice& dice) {
        using enum town::Market;
        const int seats = dice.one_of(std::array{2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5});
        const town::Market market = dice.one_of(std::array{all, all, all, all, ten, split});
        Bout<town::Town> bout{open_town(seats, deck, market, dice), lineup(seats, seats == 2 ? 50 : 70, dice)};
        if (market != all) return bout;
        if (deck == town::Deck::base && seats == 2 && dice.chance(40)) {
            bout.styles = {Style::keen, Style::keen};
            bout.styles[dice.draw(2)] = Style::ordinary;
            bout.sparring_partner = dairy_strategy;
            bout.is_lifelike = false;
        } else if (dice.chance(20)) {
            give_head_starts(bout.opening, dice);
            bout.styles.fill(Style::keen);
            bout.is_lifelike = false;
        }
        return bout;
    });
}

void teach_marble(const Course& course) {
    teach<marble::Judge>(course, [](Dice& dice) {
        const int seats = dice.one_of(std::array{2, 3, 4, 4, 4, 4, 4});
        const bool teams = seats == marble::most_players && dice.chance(10);
        Bout<marble::Marble> bout{open_marble(seats, teams, dice), lineup(teams ? 2 : seats, 12, dice)};
        if (teams) std::copy_n(bout.styles.begin(), 2, bout.styles.begin() + 2);
        if (dice.chance(15)) bout.opening.rounds = 5 + dice.draw(40);
        return bout;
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

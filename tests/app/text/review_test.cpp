#include "engine/review/review.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "app/text/catalogue.hpp"
#include "app/text/turning_point.hpp"
#include "app/text/unicode.hpp"
#include "engine/games.hpp"
#include "tests/catch.hpp"
#include "tests/engine/harness/random_play.hpp"

using namespace hanpan;
using namespace hanpan::harness;

namespace {

struct Watched {
    Review review;
    json::Value opening;
    json::Value last_view;
    Outcome outcome;

    BoxScore::Figure figure(std::string_view line, Seat seat) const {
        return std::ranges::find(review.box_score.lines(), line, &BoxScore::Line::name)->figures[seat];
    }
    int count(std::string_view line, Seat seat) const { return figure(line, seat).count; }
    std::int64_t coins_gained(Seat seat) const {
        const auto coins = [&](const json::Value& view) {
            return view["players"].items()[seat.index()]["coins"].integer();
        };
        return coins(last_view) - coins(opening);
    }
    std::span<const Seat> seats() const { return review.moments[0].chances.seats(); }
};

struct Watcher {
    Level first_seat = Level::normal;
    Level others = Level::easy;
    std::int64_t away_from = 0;
    std::int64_t away_until = 0;

    Watched watch(std::string_view game, Match& match, Dice& dice) const {
        const std::unique_ptr<Reviewer> reviewer = reviewer_for(game);
        const auto view = [&] { return json::Value::parse(view_of(match, std::nullopt)); };
        const json::Value opening = view();
        while (true) {
            if (match.version() < away_from || match.version() >= away_until) {
                reviewer->add(match.version(), view(), json::Value::parse(events_of(match)));
            }
            match.forget_events();
            if (match.outcome()) return {reviewer->review(), opening, view(), *match.outcome()};
            const Seat seat = asked_in(*match.by_turns()).front();
            match.by_turns()->play(seat, seat == Seat{0} ? first_seat : others, dice, dice);
        }
    }

    /// With seats and options by lot.
    Watched watch(std::string_view game, int seed) const {
        SeededDice dice(seed);
        return watch(game, *start_at_random(game_named(game), dice), dice);
    }
};

std::vector<std::string_view> reviewed_games() {
    std::vector<std::string_view> games;
    for (const Rules* rules : all_games()) {
        if (reviewer_for(rules->info().id)) games.push_back(rules->info().id);
    }
    return games;
}

float change_of(const Review& review, const Side& side) {
    return review.moments.back().chance_of(side) - review.moments.front().chance_of(side);
}

/// A move as its turning point's card would tell it, with a row for each headline and each detail.
std::string told_in_five_rows(std::string_view game, const Review& review, std::size_t place) {
    const std::vector<std::string> names(max_seats, "Alex");
    const auto fits = [](std::span<const text::Line> lines) {
        return std::ssize(lines) + std::ranges::count_if(lines, [](auto& line) { return !line.detail.empty(); }) <= 5;
    };
    const std::vector<text::Line> lines = text::tell_turning_point(
        {text::Catalogue::of(text::Language::en), names}, text::storyteller_of(game), review.episode(place), fits);
    REQUIRE(fits(lines));
    std::string told;
    for (const text::Line& line : lines) told += line.headline + '\n' + line.detail + '\n';
    return told;
}

std::vector<json::Value> events_at(const Review& review, std::size_t place, std::string_view kind) {
    std::vector<json::Value> events = json::Value::parse(review.moments[place].events).items();
    std::erase_if(events, [&](const json::Value& event) { return event["e"].string() != kind; });
    return events;
}

}  // namespace

TEST_CASE("every game that can tell its chances is listed for review") {
    SeededDice dice(0);
    for (const Rules* rules : all_games()) {
        CAPTURE(rules->info().id);
        CHECK(start_at_random(*rules, dice)->chances().has_value() == (reviewer_for(rules->info().id) != nullptr));
    }
}

TEST_CASE("in a game watched throughout, every move is understood, and luck and choices add up to the whole change") {
    const std::string_view game = GENERATE(from_range(reviewed_games()));
    const int seed = GENERATE(range(0, 3));
    CAPTURE(game, seed);
    const auto [review, opening, last_view, outcome] = Watcher{.others = Level::random}.watch(game, seed);
    CHECK(review.unseen_moves() == 0);
    for (const Side& side : review.sides) {
        const Account account = review.account(side);
        CHECK(account.luck + account.choices == Approx(change_of(review, side)).margin(0.001));
        if (outcome.winners == side) CHECK(review.moments.back().chance_of(side) == 1);
    }
}

TEST_CASE("the turning points are the three greatest swings, in the order of play") {
    const Review review{.sides = {{Seat{0}}, {Seat{1}}}, .moments = [] {
                            std::vector<Moment> moments;
                            for (const float chance : {0.5F, 0.7F, 0.6F, 0.1F, 0.15F, 0.55F, 1.F}) {
                                const Chances chances{chance, 1 - chance};
                                moments.push_back({std::ssize(moments), chances, chances, "[{}]"});
                            }
                            moments.back().expected.reset();
                            return moments;
                        }()};
    CHECK(review.turning_points() ==
          std::vector<TurningPoint>{{1, 1, {Seat{0}}}, {2, 3, {Seat{1}}}, {5, 5, {Seat{0}}}});
}

TEST_CASE("a steep fall over a few moves is a turning point, though no one rival gains much by any of them") {
    Review review{.sides = {{Seat{0}}, {Seat{1}}, {Seat{2}}, {Seat{3}}}};
    for (const float chance : {0.74F, 0.75F, 0.6F, 0.59F, 0.45F, 0.3F, 0.29F}) {
        const float rest = (1 - chance) / 3;
        const Chances chances{chance, rest, rest, rest};
        review.moments.push_back({std::ssize(review.moments), chances, chances, "[{}]"});
    }
    CHECK(review.turning_points().at(1) == TurningPoint{2, 5, {Seat{0}}});
}

TEST_CASE("a winner who rose by small steps has a turning point too") {
    Review review{.sides = {{Seat{0}}, {Seat{1}}, {Seat{2}}}};
    const auto add = [&](float first, float second) {
        const Chances chances{first, second, 1 - first - second};
        review.moments.push_back({std::ssize(review.moments), chances, chances, "[{}]"});
    };
    for (const float second : {0.1F, 0.7F, 0.1F, 0.7F, 0.1F, 0.4F}) add(0.2F, second);
    for (int step = 1; step <= 20; ++step) add(0.2F + 0.04F * step, 0.4F - 0.02F * step);
    CHECK(std::ranges::count(review.turning_points(), Side{Seat{0}}, &TurningPoint::side) == 1);
}

TEST_CASE("one throw is one turning point, however many moves it takes to settle") {
    Review review{.sides = {{Seat{0}}, {Seat{1}}}};
    for (const float chance : {0.5F, 0.9F, 0.6F, 0.1F, 0.15F, 0.35F, 0.45F}) {
        const Chances chances{chance, 1 - chance};
        review.moments.push_back({std::ssize(review.moments), chances, chances, "[{}]"});
    }
    review.moments[1].is_mid_throw = review.moments[2].is_mid_throw = true;
    CHECK(review.turning_points() ==
          std::vector<TurningPoint>{{2, 3, {Seat{1}}}, {4, 4, {Seat{0}}}, {5, 6, {Seat{0}}}});
    CHECK(review.episode(2).front().version == 1);
    CHECK(review.episode(2).back().version == 3);

    review.moments[3].expected.reset();
    CHECK(review.episode(2).back().version == 2);
}

TEST_CASE("a throw in marble that ends in forced sales or a bankruptcy is told with what was owed") {
    int debts = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const Review review = Watcher{.others = Level::random}.watch("marble", seed).review;
        for (std::size_t place = 1; place < review.moments.size(); ++place) {
            const bool is_ruin = !events_at(review, place, "bankrupt").empty();
            if (!is_ruin && events_at(review, place, "sell").empty()) continue;
            ++debts;
            // The move before a sale is the throw that led to it, or another sale.
            for (const std::size_t move : {is_ruin ? place : place - 1, place}) {
                const std::string told = told_in_five_rows("marble", review, move);
                CAPTURE(seed, move, told);
                const auto says = [&](const char* words) { return told.find(words) != std::string::npos; };
                CHECK((says("Toll at ") || says("\nTax\n") || says("Fate: ")));
                if (is_ruin) CHECK(says("Went bankrupt"));
            }
        }
    }
    CHECK(debts > 20);
}

TEST_CASE("a turning point does not say one thing twice") {
    const Review review{.moments = {{.events = R"([{"e":"warning","seat":0,"tile":1,"way":"side","guarded":false},
                                                   {"e":"warning","seat":0,"tile":3,"way":"side","guarded":false}])"}}};
    CHECK(told_in_five_rows("marble", review, 0) == "One tile from winning!\nMossby completes a side\n");
}

TEST_CASE("a throw in town is told with its greatest payment, and a play in football with its score") {
    const auto [game, kind, measure] = GENERATE(
        table<const char*, const char*, const char*>({{"town", "pay", "coins"}, {"football", "score", "points"}}));
    const std::vector<std::string> names(max_seats, "Alex");
    int checked = 0;
    for (int seed = 0; seed < 4; ++seed) {
        const Review review = Watcher{}.watch(game, seed).review;
        for (std::size_t place = 1; place < review.moments.size(); ++place) {
            const std::vector<json::Value> events = events_at(review, place, kind);
            if (events.empty() || review.episode(place).size() > 1) continue;
            const auto size_of = [key = measure](const json::Value& event) { return event[key].integer(); };
            const auto line = text::storyteller_of(game).tell({text::Catalogue::of(text::Language::en), names},
                                                              *std::ranges::max_element(events, {}, size_of));
            if (!line) continue;
            ++checked;
            CHECK(told_in_five_rows(game, review, place).find(line->headline) != std::string::npos);
        }
    }
    CHECK(checked > 10);
}

TEST_CASE("moves that were missed are counted as missed, and are neither luck nor choices") {
    const std::string_view game = GENERATE(from_range(reviewed_games()));
    const int from = GENERATE(0, 10);
    CAPTURE(game, from);
    const Review review = Watcher{.away_from = from, .away_until = 30}.watch(game, 1).review;
    CHECK(review.unseen_moves() == (from == 0 ? 30 : 21));
    const Account account = review.account(review.sides[0]);
    CHECK((account.unseen != 0) == (from != 0));
    CHECK(account.luck + account.choices + account.unseen == Approx(change_of(review, review.sides[0])).margin(0.001));
}

TEST_CASE("against a player who picks at random, the edge is put down to choices and not to luck") {
    constexpr int games = 30;
    const std::string_view game = GENERATE(from_range(reviewed_games()));
    Account mean;
    for (int seed = 0; seed < games; ++seed) {
        SeededDice dice(seed);
        const Rules& rules = game_named(game);
        const Review review =
            Watcher{.others = Level::random}.watch(game, *rules.start(2, rules.usual_options(), dice), dice).review;
        mean.luck += review.account({Seat{0}}).luck / games;
        mean.choices += review.account({Seat{0}}).choices / games;
    }
    CAPTURE(game, mean.luck, mean.choices);
    CHECK(mean.choices > std::abs(mean.luck));
}

TEST_CASE("every line of a box score has a name in both languages") {
    const std::string_view game = GENERATE(from_range(reviewed_games()));
    const Review review = Watcher{}.watch(game, 0).review;
    for (const BoxScore::Line& line : review.box_score.lines()) {
        for (const text::Language language : every<text::Language>) {
            const std::string name = text::Catalogue::of(language).word(std::string(game) + ".box", line.name);
            CHECK(text::has_hangul(name) == (language == text::Language::ko));
        }
    }
}

TEST_CASE("a roll in town is said to have paid nobody just when it did not") {
    const Review review = Watcher{.others = Level::random}.watch("town", 1).review;
    std::set<bool> seen;
    for (std::size_t place = 1; place < review.moments.size(); ++place) {
        if (review.episode(place).size() > 1 || review.moments[place].is_mid_throw) continue;
        const std::vector<json::Value> events = json::Value::parse(review.moments[place].events).items();
        const bool is_idle = events.size() == 1 && events_at(review, place, "roll").size() == 1;
        CHECK((told_in_five_rows("town", review, place).find("It paid nobody") != std::string::npos) == is_idle);
        seen.insert(is_idle);
    }
    CHECK(seen.size() == 2);
}

TEST_CASE("town's box score accounts for every coin and every card") {
    const Watched game = Watcher{}.watch("town", GENERATE(range(0, 4)));
    const auto cards = [](const json::Value& view, Seat seat) {
        std::int64_t total = 0;
        for (const auto& [name, copies] : view["players"].items()[seat.index()]["cards"].members()) {
            total += copies.integer();
        }
        return total;
    };
    for (const Seat seat : game.seats()) {
        int earned = 0;
        for (const char* source : {"red", "blue", "green", "purple", "other"}) earned += game.count(source, seat);
        CHECK(earned - game.count("paid", seat) - game.count("spent", seat) == game.coins_gained(seat));
        CHECK(game.count("cards", seat) == cards(game.last_view, seat) - cards(game.opening, seat));
    }
}

TEST_CASE("marble's box score accounts for every coin, and each toll and takeover has two ends") {
    const Watched game = Watcher{}.watch("marble", GENERATE(range(0, 4)));
    int tolls = 0;
    int takeovers = 0;
    for (const Seat seat : game.seats()) {
        const int net_tolls = game.count("tolls_taken", seat) - game.count("tolls_paid", seat);
        CHECK(game.count("wages", seat) + net_tolls + game.count("other", seat) - game.count("built", seat) ==
              game.coins_gained(seat));
        tolls += net_tolls;
        takeovers += game.count("takeovers", seat) - game.count("taken_over", seat);
    }
    CHECK(tolls == 0);
    CHECK(takeovers == 0);
}

TEST_CASE("partners in marble are one side") {
    SeededDice dice(1);
    Options options = game_named("marble").usual_options();
    options.set("teams=on");
    const Watched game = Watcher{}.watch("marble", *game_named("marble").start(4, options, dice), dice);
    CHECK(game.review.sides == std::vector<Side>{{Seat{0}, Seat{2}}, {Seat{1}, Seat{3}}});
}

TEST_CASE("football's box score agrees with the scoreboard and with the plays") {
    const Watched game = Watcher{}.watch("football", GENERATE(range(0, 4)));
    PerSeat<int> snaps{0, 0};
    PerSeat<int> field_goals{0, 0};
    for (const Moment& moment : game.review.moments) {
        for (const json::Value& event : json::Value::parse(moment.events).items()) {
            const std::string_view kind = event["e"].string();
            if (kind == "play" && event["foul"].is_null() && event["try"].is_null()) {
                ++snaps[Seat(event["seat"].integer())];
            }
            if (kind == "score" && event["kind"].string() == "field_goal") ++field_goals[Seat(event["seat"].integer())];
        }
    }
    for (const Seat seat : game.seats()) {
        CHECK(game.count("points", seat) == game.last_view["score"].items()[seat.index()].integer());
        CHECK(game.count("yards", seat) == game.count("passing_yards", seat) + game.count("rushing_yards", seat));
        CHECK(game.count("carries", seat) + game.figure("completions", seat).attempts + game.count("sacked", seat) ==
              snaps[seat]);
        CHECK(game.count("field_goals", seat) == field_goals[seat]);
    }
}

#include "app/screens/plans.hpp"

#include "engine/core/keyword.hpp"

namespace hanpan::screens {
namespace {

/// Long enough to follow a bot's turn with animation off.
constexpr std::chrono::milliseconds bot_pace{600};

std::vector<std::string> usual_players(const GameInfo& info, Company company) {
    std::vector<std::string> players(std::max(info.usual_seats, 2), company == Company::guests ? "open" : "normal");
    if (company == Company::hot_seat) players.assign(std::max(info.fewest_seats, 2), "human");
    players.front() = "human";
    return players;
}

}  // namespace

net::TablePlan usual_plan(const App& app, const Rules& game, Company company) {
    net::TablePlan plan{.game = std::string(game.info().id),
                        .options = game.usual_options(),
                        .seats = listed_seats(app, usual_players(game.info(), company)),
                        .pace = bot_pace,
                        .watcher = app.settings.name(),
                        .archive = app.archive};
    if (!game.is_real_time()) plan.options.set("first", name_of(First::random));
    if (company == Company::guests) plan.listen = app.listen;
    return plan;
}

std::vector<net::SeatPlan> listed_seats(const App& app, std::span<const std::string> players) {
    std::vector<net::SeatPlan> seats;
    int people = 0;
    for (const std::string& typed : players) {
        const std::string player = tidy_keyword(typed);
        if (const auto level = named<Level>(player)) {
            seats.push_back({.kind = net::SeatKind::bot, .level = *level});
        } else if (player == "human") {
            seats.push_back({.kind = net::SeatKind::human, .name = local_player_name(app, ++people)});
        } else if (player == "open") {
            seats.push_back({.kind = net::SeatKind::open});
        } else {
            throw BadSetup("each player is human, open, or a bot's level such as normal");
        }
    }
    return seats;
}

std::string local_player_name(const App& app, int number) {
    if (number == 1) return app.settings.name();
    return text::Catalogue::of(app.settings.language())("player.numbered", {{"n", number}});
}

}  // namespace hanpan::screens

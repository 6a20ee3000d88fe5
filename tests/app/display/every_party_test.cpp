// The lobby and all that can befall a party, in both languages, at the least and the greatest size, over real sockets.
#include <fstream>

#include "app/screens/home_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "net/player_text.hpp"
#include "net/server.hpp"
#include "tests/app/display/proofreading.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

/// Somebody at another computer.
struct Guest {
    net::GuestSession session;
    net::Roster roster;

    Guest(const std::string& where, const std::string& name, bool watches = false)
        : session({.where = where, .name = name, .watch = watches}, [] {}) {}

    const net::Roster& latest() {
        while (std::optional<net::Update> update = session.next()) {
            if (auto* news = std::get_if<net::Roster>(&update->news)) roster = std::move(*news);
        }
        return roster;
    }
};

using Guests = std::vector<std::unique_ptr<Guest>>;

/// They fill every seat of the largest game but the first, and one more watches.
Guests gather(Desk& desk, const std::string& where) {
    Guests guests;
    for (std::size_t i = 1; i <= long_names.size(); ++i) {
        const bool watches = i == long_names.size();
        Guest& guest = *guests.emplace_back(std::make_unique<Guest>(where, long_names[watches ? 2 : i], watches));
        desk.wait_until([&] { return !guest.latest().seats.empty(); });
    }
    return guests;
}

const Rules& largest_game() {
    return **std::ranges::max_element(all_games(), {}, [](const Rules* game) { return game->info().most_seats; });
}

}  // namespace

TEST_CASE("a host's lobby is legible for each game, and so is all that opens over a table", "[proofread]") {
    Desk desk({.name = long_names[0], .animations = false});
    std::ofstream(desk.app().archive / "guides.json") << R"({"format": 1, "met": ["town"]})";
    net::TablePlan plan = usual_plan(desk.app(), largest_game(), Company::guests);
    plan.seats.resize(long_names.size());
    plan.listen = {"127.0.0.1", net::usual_port};
    desk.go(host_screen(desk.app(), plan));
    visit(desk, Key::none, "lobby.code");
    Guests guests = gather(desk, "127.0.0.1");
    for (int line = 0; line < 5; ++line) guests[0]->session.chat(std::string(net::longest_chat, 'W'));
    guests[0]->session.chat("Ready? 준비됐어요?");
    guests[1]->session.react(net::Reaction::laugh);
    desk.wait_for("Ready?");

    for (int number = static_cast<int>(all_games().size()); number > 0; --number) {
        const std::string game(all_games()[number - 1]->info().id);
        desk.press(ui::digit_key(number));
        desk.wait_until([&] { return guests[0]->latest().record.game == game; });
        desk.wait_for(game == "town" ? desk.say("town.pitch").substr(0, 5)
                                     : desk.say("home.first_time", {{"game", desk.say(game + ".name")}}));
        desk.settle();
        desk.proofread("lobby of " + game);
        desk.proofread_tips("lobby of " + game, {100, 50});
    }
    visit(desk, Key::t, "done");
    desk.press(Key::escape);
    visit(desk, Key::escape, "leave");
    desk.press(Key::escape);

    for (const auto& guest : guests) guest->session.ready();
    desk.click(desk.say("lobby.start"));
    visit(desk, Key::none, "table.menu");
    guests[2]->session.chat(std::string(net::longest_chat, 'M'));
    desk.wait_for("MMMMMMMMMMM");
    desk.proofread("chat at a table", Desk::Moment::under_a_note);
    visit(desk, Key::f2, "chat.hint", Desk::Moment::under_a_note);
    desk.press(Key::escape);
    visit(desk, Key::escape, "table.resume");
    visit(desk, Key::t, "done");
    desk.press(Key::escape);
    desk.take(ui::Close{});
    visit(desk, Key::none, "quit.question");
    desk.press(Key::escape);
    guests.front().reset();
    desk.wait_until([&] { return guests[1]->latest().seats.at(1).stand_in; });
    desk.pass_time(0.1);
    desk.proofread("a player has gone", Desk::Moment::under_a_note);
    expect_no_faults(desk);
}

TEST_CASE("a guest's lobby is legible, and so is each way in which a visit can fail", "[proofread]") {
    Desk desk({.name = long_names[1]});
    const Rules& game = *all_games().front();
    net::TablePlan plan = usual_plan(desk.app(), game, Company::guests);
    plan.seats.front().name = long_names[0];
    auto host = std::make_unique<net::HostSession>(plan, [] {});
    const std::string where = "127.0.0.1:" + std::to_string(host->port());

    desk.go(guest_screen(desk.app(), {.where = where}));
    visit(desk, Key::none, "lobby.ready");
    visit(desk, Key::enter, "lobby.unready");
    host->dismiss(long_names[1]);
    visit(desk, Key::none, "link.over");

    Guest other(where, long_names[2]);
    desk.wait_until([&] { return !other.latest().seats.empty(); });
    desk.go(guest_screen(desk.app(), {.where = where}));
    visit(desk, Key::none, "lobby.sitting_out");
    visit(desk, Key::t, "line.leave");
    desk.press(Key::escape);
    visit(desk, Key::escape, "lobby.leave_question");
    host.reset();
    visit(desk, Key::none, "link.over");
    for (const std::string& wrong : {where, std::string(260, ':'), std::string("hanpan://damaged")}) {
        desk.go(guest_screen(desk.app(), {.where = wrong}));
        visit(desk, Key::none, "link.failed");
    }
    expect_no_faults(desk);
}

TEST_CASE("opening a table on a server is legible", "[proofread]") {
    Desk desk({.name = long_names[0]});
    const ScratchFolder folder;
    const net::Server server({"127.0.0.1", 0}, {}, net::Archive(folder.path),
                             {.tls_port = 0, .address = "127.0.0.1", .password = "sesame"});
    desk.go(home_screen(desk.app()));
    desk.press(Key::i);
    desk.type(server.invitation().text());
    // The invitation is longer than its field, which scrolls.
    visit(desk, Key::enter, "server.password", Desk::Moment::moving);
    desk.type("sesame");
    visit(desk, Key::enter, "server.line");
    expect_no_faults(desk);
}

}  // namespace hanpan::screens

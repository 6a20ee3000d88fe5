#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

namespace {

std::string names_in(const Roster& roster) {
    std::string names;
    for (const Occupant& occupant : roster.seats) names += occupant.name + ",";
    return names;
}

}  // namespace

TEST_CASE("a plan that cannot be played is refused at once") {
    CHECK_THROWS_AS(Player(plan_for("football", "hhh")), BadSetup);
    CHECK_THROWS_AS(Player(TablePlan{.game = "chess"}), BadSetup);
}

TEST_CASE("players with one name all sit, and can be told apart") {
    Player host(plan_for("town", "hobo"));
    const Player second(host, " Minji ");
    const Player third(host, "Minji");
    CHECK(names_in(third.roster) == "Minji,Minji 2,Hodu,Minji 3,");
    CHECK(third.welcome.table == host.welcome.table);
    CHECK((host.welcome.is_owner && !third.welcome.is_owner));
}

TEST_CASE("a numbered name stays within the limit") {
    Player host(plan_for("town", "oo"));
    const Player first(host, std::string(20, 'x'));
    const Player second(host, std::string(30, 'x'));
    CHECK(second.roster.seats[1].name == std::string(18, 'x') + " 2");
}

TEST_CASE("only the owner has the lobby's controls") {
    Player host(plan_for("town", "hoo"));
    Player guest(host, "Jun");
    guest->resize(2);
    guest->set_bot(Seat{2}, Level::easy);
    guest->set_option("first", "random");
    guest->start();
    guest->reopen();
    guest->pause(true);
    for (int request = 0; request < 6; ++request) CHECK(guest.next<Refused>().code == "not_owner");

    host->set_bot(Seat{2}, Level::easy);
    CHECK(guest.next<Roster>().seats[2].level == Level::easy);
    host->set_option("first", "random");
    CHECK(guest.next<Roster>().options["first"].string() == "random");
    host->resize(4);
    CHECK(names_in(guest.next<Roster>()) == "Minji,Jun,Hodu,,");
}

TEST_CASE("the owner is told why a control does nothing") {
    Player host(plan_for("town", "hoo"));
    const auto refusal = [&] { return host.next<Refused>().code; };
    host->start();
    CHECK(refusal() == "seats_open");
    Player second(host, "Jun");
    Player third(host, "Sam");
    host->start();
    CHECK(refusal() == "not_ready");
    host->resize(2);
    CHECK(refusal() == "seat_taken");
    host->resize(99);
    CHECK(refusal() == "illegal");
    host->set_bot(Seat{1}, Level::easy);
    CHECK(refusal() == "seat_taken");
    host->set_bot(Seat{7}, Level::easy);
    CHECK(refusal() == "illegal");
    host->set_option("first", "me");
    CHECK(refusal() == "bad_option");

    start(host, {&second, &third});
    host->resize(4);
    host->add_player("Late");
    host->pause(true);
    for (int request = 0; request < 3; ++request) CHECK(refusal() == "not_now");
}

TEST_CASE("starting drops the open seats, and tells whoever moves up") {
    Player host(plan_for("town", "hooo"));
    Player early(host, "Jun");
    Player guest(host, "Sam");
    early.quit();
    guest.until([&] { return guest.roster.seats[1].kind == SeatKind::open; });
    start(host, {&guest});
    CHECK(names_in(guest.roster) == "Minji,Sam,");
    CHECK(guest.welcome.seats == Seats{Seat{1}});
}

TEST_CASE("any computer can seat a second player, and free that seat again") {
    Player host(plan_for("town", "ho"));
    Player guest(host, "Jun");
    guest->add_player("Sam");
    CHECK(guest.next<Welcome>().seats == Seats{Seat{1}, Seat{2}});
    CHECK(names_in(guest.next<Roster>()) == "Minji,Jun,Sam,");
    guest->remove_player(Seat{0});
    CHECK(guest.next<Refused>().code == "illegal");
    guest->remove_player(Seat{2});
    CHECK(guest.next<Welcome>().seats == Seats{Seat{1}});
}

TEST_CASE("at a table that cannot grow, only the owner's second player takes a bot's seat") {
    Player host(plan_for("football", "hb"));
    Player spectator(host, "Sam", true);
    spectator->add_player("");
    CHECK(spectator.next<Refused>().code == "table_full");
    host->add_player("Jun");
    CHECK(host.next<Welcome>().seats.size() == 2);
}

TEST_CASE("chat comes back to everyone as text") {
    Player host(plan_for("town", "ho"));
    Player guest(host, "{0}%s");
    guest->chat(" \"안녕\"\x1b[2J ");
    for (Player* player : {&host, &guest}) {
        const auto chat = player->next<Chat>();
        CHECK(chat.name == "{0}%s");
        CHECK(chat.text == "\"안녕\"[2J");
    }
    await([&] { return guest->round_trip() > 0us; });
}

TEST_CASE("in the lobby, a lost guest's seat opens") {
    Player host(plan_for("town", "ho"));
    WirePeer guest(host.host().port(), "");
    CHECK(host.next<Roster>().seats[1].name == "Guest");
    guest.drop();
    CHECK(host.next<Roster>().seats[1].kind == SeatKind::open);
}

TEST_CASE("in play, a lost guest keeps its seat, and only its token opens it") {
    Player host(plan_for("town", "ho"));
    WirePeer guest(host.host().port(), R"("name":"Jun")");
    const std::string token(guest.next("welcome")["token"].string());
    guest.say(R"({"t":"ready"})");
    host.until([&] { return host.roster.seats[1].ready; });
    start(host);
    guest.drop();
    CHECK_FALSE(host.next<Roster>().seats[1].online);
    CHECK(host.roster.seats[1].kind == SeatKind::human);

    CHECK(Player(Visit{.where = host.address(), .name = "Jun"}).next<Ended>().code == "table_full");
    CHECK(Player(Visit{.where = host.address(), .token = token + "0"}).next<Ended>().code == "bad_token");
    Player back(Visit{.where = host.address(), .token = token});
    CHECK(back.next<Snapshot>().view == host.snapshot.view);
    CHECK(back.welcome.seats == Seats{Seat{1}});
    CHECK(host.next<Roster>().seats[1].online);
}

TEST_CASE("a guest that returns before it was missed replaces its old connection") {
    Player host(plan_for("town", "ho"));
    Player old(host, "Jun");
    if (GENERATE(true, false)) start(host, {&old});
    Player back(Visit{.where = host.address(), .token = old.welcome.token});
    CHECK(old.next<Ended>().code == "replaced");
    old.quit();
    back->chat("still here");
    CHECK(back.next<Chat>().name == "Jun");
    CHECK(back.welcome.seats == Seats{Seat{1}});
}

TEST_CASE("a bot finishes the game of a player who leaves for good") {
    Player host(plan_for("football", "bo"));
    WirePeer guest(host.host().port(), "");
    const std::string token(guest.next("welcome")["token"].string());
    guest.say(R"({"t":"ready"})");
    host.until([&] { return host.roster.seats[1].ready; });
    start(host);
    guest.say(R"({"t":"leave"})");
    host.until_phase(TablePhase::over);
    CHECK(host.roster.seats[1].level == Level::normal);
    CHECK(Player(Visit{.where = host.address(), .token = token}).next<Ended>().code == "bad_token");
}

}  // namespace hanpan::net::test

#include <algorithm>
#include <list>
#include <map>

#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

namespace {

/// "Minji,Jun|Sam": the seats, and the line.
std::string lineup_in(const Roster& roster) {
    std::string names;
    for (const Occupant& occupant : roster.seats)
        names += (occupant.kind == SeatKind::bot ? "bot" : occupant.name) + ",";
    names.back() = '|';
    for (const Person& person : roster.waiting) names += person.name + ",";
    if (names.back() == ',') names.pop_back();
    return names;
}

Score score_of(const Roster& roster, std::string_view name) {
    const auto row = std::ranges::find(roster.tally, name, &Score::name);
    return row == roster.tally.end() ? Score{} : *row;
}

void until_game(const std::vector<Player*>& players, std::string_view game) {
    for (Player* player : players) player->until([&] { return player->roster.record.game == game; });
}

void until_match(const std::vector<Player*>& players, int match) {
    for (Player* player : players) {
        player->until([&] { return player->roster.record.match == match; });
        player->next<Snapshot>();
    }
}

/// Everyone's requests so far have been heard, and everyone has the roster that came of them.
void hear_out(const std::vector<Player*>& players) {
    for (Player* speaker : players) {
        (*speaker)->chat("heard?");
        for (Player* listener : players) listener->next<Chat>();
    }
}

}  // namespace

TEST_CASE("in the lobby the owner can have two players change places") {
    Player host(plan_for("marble", "hoo"));
    Player jun(host, "Jun");
    host->give_seat("Jun", Seat{0});
    jun.until([&] { return jun.welcome.seats == Seats{Seat{0}}; });
    host->give_seat("Jun", Seat{2});
    jun.until([&] { return lineup_in(jun.roster) == ",Minji,Jun|"; });
    host->give_seat("Jun", Seat{3});
    CHECK(host.next<Refused>().code == "no_such_guest");
}

TEST_CASE("everyone comes along to another game, and those who do not fit wait in line") {
    Player host(plan_for("town", "hoo"));
    Player jun(host, "Jun");
    Player sam(host, "Sam");
    jun->ready();
    jun->set_game("football");
    CHECK(jun.next<Refused>().code == "not_owner");
    host->set_game("chess");
    CHECK(host.next<Refused>().code == "bad_option");

    host->set_option("first", "random");
    host->set_game(" Football ");
    until_game({&host, &jun, &sam}, "football");
    CHECK(lineup_in(sam.roster) == "Minji,Jun|Sam");
    CHECK((sam.welcome.game == "football" && sam.welcome.seats.empty()));
    CHECK_FALSE(sam.roster.seats[1].ready);

    host->set_game("dodge");
    host->set_game("marble");
    until_game({&host, &jun, &sam}, "marble");
    CHECK(lineup_in(sam.roster) == "Minji,Jun,Sam|");
    CHECK(sam.roster.options["first"].string() == "random");
    start(host, {&jun, &sam});
    host->set_game("town");
    CHECK(host.next<Refused>().code == "not_now");
}

TEST_CASE("somebody who plays alone gets bots of the same level in the next game") {
    TablePlan plan = plan_for("football", "hb");
    plan.listen.reset();
    Player host(plan);
    host->set_game("marble");
    until_game({&host}, "marble");
    CHECK(lineup_in(host.roster) == "Minji,bot,bot,bot|");
    CHECK(host.roster.seats[3].level == Level::easy);
}

TEST_CASE("whoever sat out plays the rematch in place of the loser, who need not ask for it") {
    Player host(plan_for("football", "oo"));
    Player jun(host, "Jun");
    Player sam(host, "Sam");
    Player ara(host, "Ara", true);
    ara->line_up();
    hear_out({&ara, &host, &jun, &sam});
    start(host, {&jun, &sam});
    ara.next<Snapshot>();
    play_out({&jun, &sam, &ara, &host});

    const bool has_sam_won = jun.snapshot.outcome->winners == Seats{Seat{1}};
    Player& stays = has_sam_won ? sam : jun;
    REQUIRE(ara.roster.next.size() == 2);
    CHECK(ara.roster.next[has_sam_won ? 0 : 1].name == "Ara");
    stays->ready();
    ara->ready();
    until_match({&jun, &sam, &ara}, 2);
    CHECK(lineup_in(ara.roster) == (has_sam_won ? "Ara,Sam|Jun" : "Jun,Ara|Sam"));
    CHECK(score_of(ara.roster, stays.welcome.name).games == 1);
}

TEST_CASE("at one computer, nobody gets more than one game ahead of another, and every win is counted") {
    const int people = GENERATE(3, 4, 5);
    Player host(plan_for("football", "hh"));
    host->set_option("minutes", "3");
    for (int late = 2; late < people; ++late) host->line_up("Late");
    start(host);
    std::map<std::string, int> wins;
    for (int match = 1; match <= 5; ++match) {
        play_out({&host});
        for (const Seat seat : host.snapshot.outcome->winners) ++wins[host.roster.seats[seat.index()].name];
        const std::vector<Score>& tally = host.roster.tally;
        const auto [fewest, most] = std::ranges::minmax(tally, {}, &Score::games);
        CHECK(most.games - (std::ssize(tally) < people ? 0 : fewest.games) <= 1);
        CHECK(std::ranges::is_sorted(tally, std::greater{}, &Score::wins));
        for (const Score& row : tally) CHECK(row.wins == wins[row.name]);
        host->ready();
        until_match({&host}, match + 1);
    }
}

TEST_CASE("a host that is handed a game which has ended does not count its win again") {
    TablePlan plan = plan_for("town", "hb");
    plan.listen.reset();
    Player first(plan);
    start(first);
    play_out({&first});
    first.until_phase(TablePhase::over);

    Player heir(Resume{.checkpoint = {first.roster, first.snapshot}, .keeper = first.roster.record.computers[0].key});
    heir.until_phase(TablePhase::over);
    CHECK(heir.roster.tally == first.roster.tally);
}

TEST_CASE("the owner can have bots finish a game at once, which is left out of the tally") {
    TablePlan plan = plan_for("marble", "hob");
    plan.pace = 1s;
    Player host(plan);
    Player guest(host, "Jun");
    host->finish();
    CHECK(host.next<Refused>().code == "not_now");
    start(host, {&guest});
    guest->finish();
    CHECK(guest.next<Refused>().code == "not_owner");

    host->finish();
    for (Player* player : {&host, &guest}) player->until_phase(TablePhase::over);
    CHECK(guest.snapshot.outcome);
    CHECK(guest.roster.tally.empty());
    CHECK(std::ranges::none_of(guest.roster.seats, &Occupant::stand_in));

    for (Player* player : {&host, &guest}) (*player)->ready();
    guest.until_phase(TablePhase::playing);
    CHECK(std::ranges::none_of(guest.roster.seats, &Occupant::stand_in));
}

TEST_CASE("the owner can end a real-time round, running or paused, and a rematch follows") {
    Player host(plan_for("dodge", "hob"));
    Player guest(host, "Jun");
    start(host, {&guest});
    for (const bool is_paused : {false, true}) {
        host->pause(is_paused);
        host->finish();
        for (Player* player : {&host, &guest}) player->until_phase(TablePhase::over);
        CHECK(guest.snapshot.outcome);
        CHECK(guest.snapshot.events.items().empty());
        CHECK(guest.roster.tally.empty());
        for (Player* player : {&host, &guest}) (*player)->ready();
        for (Player* player : {&host, &guest}) player->until_phase(TablePhase::playing);
    }
}

TEST_CASE("a seat that opens in the lobby goes to the head of the line, or to a spectator who asks") {
    Player host(plan_for("football", "ho"));
    Player jun(host, "Jun");
    Player sam(host, "Sam", true);
    Player ara(host, "Ara", true);
    sam->line_up();
    sam->sit_out("Jun");
    CHECK(sam.next<Refused>().code == "no_such_guest");
    jun.quit();
    sam.until([&] { return lineup_in(sam.roster) == "Minji,Sam|"; });
    sam->sit_out("Sam");
    ara.until([&] { return lineup_in(ara.roster) == "Minji,|"; });
    ara->line_up();
    CHECK(ara.next<Welcome>().seats == Seats{Seat{1}});
}

TEST_CASE("the line has an end, and those in it are no spectators to be sent away") {
    Player host(plan_for("football", "hh"));
    Player guest(host, "Jun", true);
    for (std::size_t people = 2; people <= most_people; ++people) guest->line_up();
    CHECK(guest.next<Refused>().code == "table_full");
    host->set_option("spectators", "off");
    hear_out({&host, &guest});
    CHECK(guest.roster.waiting.size() == most_people - 2);
}

TEST_CASE("a player who is renamed keeps their seat and their wins") {
    Player host(plan_for("football", "hh"));
    Player guest(host, "Jun", true);
    start(host);
    host->rename("Minji", "Early");
    CHECK(host.next<Refused>().code == "not_now");
    play_out({&host});
    const Score before = score_of(host.roster, "Minji");
    host->reopen();
    host->rename("Minji", " 민지 ");
    host->rename("Minji 2", "Jun");
    host->rename("Jun", "Mine");
    CHECK(host.next<Refused>().code == "no_such_guest");
    CHECK(lineup_in(host.roster) == "민지,Jun 2|");
    CHECK((host.roster.host == "민지" && host.welcome.name == "민지"));
    CHECK(score_of(host.roster, "민지") == Score{"민지", false, before.wins, 1, 1});
    CHECK(host.roster.tally.size() == 2);

    WirePeer stranger(host.host().port(), R"("watch":true)");
    stranger.say(R"({"t":"rename","name":"Guest","to":"a\u001bb"})");
    CHECK(stranger.next("error")["why"].string() == "bad_text");
}

TEST_CASE("somebody who leaves after a result and joins again has their name, their seat and their row") {
    Player host(plan_for("football", "ho"));
    Player jun(host, "Jun");
    start(host, {&jun});
    play_out({&host, &jun});
    jun.quit();
    host.until([&] { return !host.roster.seats[1].online; });
    Player back(host, "Jun");
    CHECK(back.welcome.seats == Seats{Seat{1}});
    CHECK(back.welcome.name == "Jun");
    CHECK(score_of(back.roster, "Jun").games == 1);
}

TEST_CASE("a reaction comes back to everyone with its sender's name, and an unknown one is refused") {
    Player host(plan_for("town", "ho"));
    WirePeer guest(host.host().port(), R"("name":"Jun")");
    guest.say(R"({"t":"reaction","reaction":"laugh"})");
    const auto heard = host.next<Chat>();
    CHECK((heard.name == "Jun" && heard.reaction == Reaction::laugh));
    CHECK(guest.next("reaction")["reaction"].string() == "laugh");
    guest.say(R"({"t":"reaction","reaction":"../icon"})");
    CHECK(guest.next("error")["code"].string() == "bad_message");
    host->react(Reaction::clap);
    CHECK(guest.next("reaction")["name"].string() == "Minji");
}

TEST_CASE("somebody who only gets in line during a game cannot halt it by standing by and going") {
    Player host(plan_for("town", "hb"));
    start(host);
    for (const std::string name : {"Jun", "Sam"}) {
        WirePeer guest(host.host().port(), R"("watch":true,"name":")" + name + '"');
        guest.say(R"({"t":"line_up"})");
        guest.say(R"({"t":"stand_by","port":1})");
        REQUIRE(guest.is_served());
    }
    host.until([&] {
        const std::vector<Computer>& computers = host.roster.record.computers;
        return computers.size() == 3 && std::ranges::count(computers, true, &Computer::online) == 1;
    });
    CHECK_FALSE(host.roster.is_cut_off);
}

TEST_CASE("however many have stood by and then sat out, a roster lists no more computers than a guest accepts") {
    Player host(plan_for("football", "ob"));
    std::list<WirePeer> guests;
    const auto come = [&](std::initializer_list<std::string_view> lines) {
        const std::string name = R"("name":"G)" + std::to_string(guests.size()) + '"';
        WirePeer& guest = guests.emplace_back(host.host().port(), name + R"(,"watch":true)");
        for (const std::string_view type : lines)
            guest.say(R"({"port":1,"t":")" + std::string(type) + "\"," + name + "}");
        REQUIRE(guest.is_served());
    };
    while (guests.size() < 2 * most_people) come({"line_up", "stand_by", "sit_out"});
    while (guests.size() < 3 * most_people) come({"line_up"});
    host.until([&] { return host.roster.waiting.size() == most_people - 2; });
    CHECK(host.roster.record.computers.size() == 2 * most_people);
}

}  // namespace hanpan::net::test

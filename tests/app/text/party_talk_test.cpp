#include "app/text/party_talk.hpp"

#include "tests/catch.hpp"

namespace hanpan::text {

namespace {

using Names = std::vector<std::string>;
using Changes = std::vector<Change>;
using enum Change::Kind;

net::Occupant person(std::string name, bool is_ready = false) {
    return {std::move(name), net::SeatKind::human, is_ready, true};
}

/// Ann hosts, and has just played Ben. Cy is to play Ben next.
net::Roster after_a_result() {
    return {.seats = {person("Ann"), person("Ben")},
            .spectators = {"Cy", "Dee", "Eve"},
            .host = "Ann",
            .phase = net::TablePhase::over,
            .waiting = {{"Cy", "Cy"}, {"Dee", "Dee"}},
            .next = {{"Cy", "Cy"}, {"Ben", "Ben"}}};
}

}  // namespace

TEST_CASE("changing places is neither coming nor going, and a new name is not both") {
    net::Roster before = after_a_result();
    before.phase = net::TablePhase::lobby;
    Attendance attendance;
    CHECK(attendance.follow(before).empty());
    net::Roster now = before;
    std::swap(now.seats[0].name, now.waiting[0].name);
    now.spectators[0] = "Ann";
    CHECK(attendance.follow(now).empty());

    now.seats[1].name = "Benny";
    CHECK(attendance.follow(now) == Changes{{renamed, "Ben", "Benny"}});
    now.seats[1].online = false;
    CHECK(attendance.follow(now) == Changes{{went, "Benny"}});
    now.seats[1].online = true;
    CHECK(attendance.follow(now) == Changes{{came, "Benny"}});
    now.host = now.spectators[0] = now.waiting[0].name = "Annie";
    CHECK(attendance.follow(now) == Changes{{renamed, "Ann", "Annie"}});
}

TEST_CASE("a new host is announced, and those who follow it there have neither left nor come") {
    net::Roster roster{.seats = {person("Ann"), person("Ben"), person("Cy"), person("Dee")},
                       .spectators = {"Eve"},
                       .host = "Ann",
                       .phase = net::TablePhase::playing};
    Attendance attendance;
    attendance.follow(roster);

    ++roster.record.epoch;
    roster.host = "Ben";
    roster.spectators.clear();
    for (net::Occupant& occupant : roster.seats) occupant.online = occupant.name == "Ben";
    CHECK(attendance.follow(roster) == Changes{{went, "Ann"}, {hosts, "Ben"}});
    roster.seats[2].online = true;
    roster.spectators = {"Eve"};
    CHECK(attendance.follow(roster).empty());
    roster.seats[3].stand_in = true;
    CHECK(attendance.follow(roster) == Changes{{went, "Dee"}});
    roster.seats[0].online = true;
    CHECK(attendance.follow(roster) == Changes{{came, "Ann"}});
}

TEST_CASE("those who come back to a restarted server a moment later have not left") {
    net::Roster roster = after_a_result();
    Attendance attendance;
    attendance.follow(roster);
    attendance.note_lost_link();
    roster.seats[1].online = false;
    CHECK(attendance.follow(roster).empty());
    roster.seats[1].online = true;
    CHECK(attendance.follow(roster).empty());
    roster.seats[1].online = false;
    CHECK(attendance.follow(roster) == Changes{{went, "Ben"}});
}

TEST_CASE("the tally goes by wins, has room for this computer's people, and shows no bot that has left") {
    const net::Roster roster{.seats = {person("Dee"), {"Dubu", net::SeatKind::bot}},
                             .tally = {{"Dubu", true, 5}, {"Kong", true, 4}, {"Ann"}, {"Ben"}, {"Cy"}, {"Dee"}}};
    const auto shown = [&](std::size_t room) {
        Names names;
        for (const net::Score& row : tally_to_show(roster, {.name = "Dee"}, room)) names.push_back(row.name);
        return names;
    };
    CHECK(shown(5) == Names{"Dubu", "Ann", "Ben", "Cy", "Dee"});
    CHECK(shown(2) == Names{"Dubu", "Dee", "Ann", "Ben", "Cy"});
}

TEST_CASE("somebody who leaves a round keeps their name in its story") {
    const Catalogue& say = Catalogue::of(Language::en);
    net::Roster roster = after_a_result();
    Names names;
    follow_names(names, say, roster);
    roster.seats = {person("Cy"), {}, {}};
    follow_names(names, say, roster);
    CHECK(names == Names{"Cy", "Ben", ""});
}

TEST_CASE("a rematch waits for those who would play it and for the host, and for nobody else") {
    net::Roster roster = after_a_result();
    CHECK(next_up(Catalogue::of(Language::en), roster) == "Up next: Cy · Sitting out, so that all get a turn: Ann");
    CHECK(onlookers(roster) == Names{"Eve"});
    CHECK(deciders(roster, {.name = "Eve"}, false) == Names{"Ann", "Ben", "Cy"});
    CHECK(is_awaited(roster, {.seats = {Seat{0}}, .is_owner = true, .name = "Ann"}));
    CHECK(is_awaited(roster, {.name = "Cy"}));
    CHECK_FALSE(is_awaited(roster, {.name = "Dee"}));

    roster.waiting[0].ready = true;
    CHECK_FALSE(is_awaited(roster, {.name = "Cy"}));
    CHECK(deciders(roster, {.name = "Eve"}, true) == Names{"Cy"});
}

}  // namespace hanpan::text

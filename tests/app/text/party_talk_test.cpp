#include "app/text/party_talk.hpp"

#include "tests/catch.hpp"

namespace hanpan::text {

namespace {

using Names = std::vector<std::string>;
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
    net::Roster now = before;
    std::swap(now.seats[0].name, now.waiting[0].name);
    now.spectators[0] = "Ann";
    CHECK(changes_between(before, now).empty());

    now.seats[1].name = "Benny";
    CHECK(changes_between(before, now) == std::vector<Change>{{renamed, "Ben", "Benny"}});
    now.seats[1].online = false;
    CHECK(changes_between(before, now) == std::vector<Change>{{went, "Ben"}});
    CHECK(changes_between(now, before) == std::vector<Change>{{came, "Ben"}});
    ++now.record.epoch;
    CHECK(changes_between(before, now).empty());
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
    CHECK(next_up(Catalogue::of(Language::en), roster) == "Next to sit down: Cy");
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

#include "app/text/party_talk.hpp"

#include <algorithm>
#include <set>

#include "app/text/grammar.hpp"
#include "app/text/table_talk.hpp"

namespace hanpan::text {
namespace {

std::set<std::string> present_at(const net::Roster& roster) {
    std::set<std::string> names(roster.spectators.begin(), roster.spectators.end());
    for (const net::Person& person : roster.waiting) names.insert(person.name);
    for (const net::Occupant& occupant : roster.seats) {
        if (occupant.kind == net::SeatKind::human && occupant.online) names.insert(occupant.name);
    }
    return names;
}

}  // namespace

std::string Change::sentence(const Catalogue& say) const {
    const char* key = kind == Kind::came ? "party.came" : kind == Kind::went ? "party.went" : "party.renamed";
    return say(key, {{"who", Name{name}}, {"to", new_name}});
}

std::vector<Change> changes_between(const net::Roster& before, const net::Roster& now) {
    if (before.seats.empty() || before.record.epoch != now.record.epoch) return {};
    const std::set<std::string> were = present_at(before);
    const std::set<std::string> are = present_at(now);
    std::vector<Change> changes;
    for (const std::string& name : were) {
        if (!are.contains(name)) changes.push_back({Change::Kind::went, name});
    }
    for (const std::string& name : are) {
        if (!were.contains(name)) changes.push_back({Change::Kind::came, name});
    }
    // Each roster tells of one request, and only a new name both adds one and takes one away.
    const bool is_renaming = before.phase == net::TablePhase::lobby && changes.size() == 2 && were.size() == are.size();
    if (is_renaming) return {{Change::Kind::renamed, changes[0].name, changes[1].name}};
    return changes;
}

std::vector<std::string> names_among(std::span<const net::Person> people) {
    std::vector<std::string> names(people.size());
    std::ranges::transform(people, names.begin(), &net::Person::name);
    return names;
}

void follow_names(std::vector<std::string>& names, const Catalogue& say, const net::Roster& roster) {
    std::vector<std::string> latest = seat_names(say, roster);
    for (std::size_t i = 0; i < std::min(names.size(), latest.size()); ++i) {
        if (latest[i].empty()) latest[i] = std::move(names[i]);
    }
    names = std::move(latest);
}

std::vector<std::string> everyone_named(const net::Roster& roster) {
    std::set<std::string> names = present_at(roster);
    for (const net::Occupant& occupant : roster.seats) names.insert(occupant.name);
    for (const net::Score& score : roster.tally) names.insert(score.name);
    names.erase("");
    return {names.begin(), names.end()};
}

std::vector<std::string> onlookers(const net::Roster& roster) {
    std::vector<std::string> names = roster.spectators;
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::count(roster.waiting, name, &net::Person::computer) > 0;
    });
    return names;
}

std::string name_in_tally(const Catalogue& say, const net::Score& score) {
    const std::string key = "bot.name." + score.name;
    return score.is_bot && say.has(key) ? say(key) : score.name;
}

std::string next_up(const Catalogue& say, const net::Roster& roster) {
    std::vector<std::string> names = names_among(roster.next);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::count(roster.waiting, name, &net::Person::name) == 0;
    });
    if (names.empty()) return {};
    if (names.size() > 2) return say("party.next_up_many", {{"n", names.size()}});
    return say("party.next_up", {{"names", listed(names)}});
}

std::string tally_row(const Catalogue& say, const net::Score& score) {
    return say("tally.row", {{"who", name_in_tally(say, score)}, {"n", score.wins}, {"games", score.games}});
}

std::vector<std::string> deciders(const net::Roster& roster, const net::Welcome& welcome, bool are_ready) {
    const bool is_over = roster.phase == net::TablePhase::over;
    // The owner starts a lobby's match without being ready, and has a say in a rematch without playing it.
    const auto has_a_say = [&](const std::string& name, bool is_seated) {
        if (name == roster.host && (is_over || !roster.record.starts_by_itself)) return is_over;
        return is_over ? std::ranges::count(roster.next, name, &net::Person::name) > 0 : is_seated;
    };
    std::vector<std::string> names;
    for (const Seat seat : every_seat(static_cast<int>(roster.seats.size()))) {
        const net::Occupant& other = roster.seats[seat.index()];
        if (other.kind != net::SeatKind::human || other.ready != are_ready || !other.online) continue;
        if (!welcome.seats.contains(seat) && has_a_say(other.name, true)) names.push_back(other.name);
    }
    for (const net::Person& other : roster.waiting) {
        if (other.computer != welcome.name && other.ready == are_ready && has_a_say(other.name, false)) {
            names.push_back(other.name);
        }
    }
    return names;
}

bool is_ready(const net::Roster& roster, const net::Welcome& welcome) {
    const auto is_seat_ready = [&](Seat seat) {
        return seat.index() < std::ssize(roster.seats) && roster.seats[seat.index()].ready;
    };
    const auto waits_ready = [&](const net::Person& one) { return one.computer == welcome.name && one.ready; };
    return std::ranges::any_of(welcome.seats, is_seat_ready) || std::ranges::any_of(roster.waiting, waits_ready);
}

bool is_awaited(const net::Roster& roster, const net::Welcome& welcome) {
    if (roster.phase == net::TablePhase::playing || is_ready(roster, welcome)) return false;
    const auto is_among = [&](const auto& people) {
        return std::ranges::count(people, welcome.name, &net::Person::computer) > 0;
    };
    const bool is_seated = !welcome.seats.empty();
    if (roster.phase == net::TablePhase::lobby || roster.waiting.empty()) return is_seated;
    return is_among(roster.next) || (welcome.is_owner && (is_seated || is_among(roster.waiting)));
}

}  // namespace hanpan::text

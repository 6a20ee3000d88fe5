#include "app/text/party_talk.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/text/grammar.hpp"
#include "app/text/table_talk.hpp"
#include "engine/games.hpp"

namespace hanpan::text {
namespace {

bool is_at(const net::Welcome& welcome, const net::Roster& roster, const std::string& name) {
    const auto sits = [&](Seat seat) {
        return seat.index() < std::ssize(roster.seats) && roster.seats[seat.index()].name == name;
    };
    const auto waits = [&](const net::Person& one) { return one.name == name && one.computer == welcome.name; };
    return name == welcome.name || std::ranges::any_of(welcome.seats, sits) ||
           std::ranges::any_of(roster.waiting, waits);
}

}  // namespace

std::set<std::string> present_at(const net::Roster& roster) {
    std::set<std::string> names(roster.spectators.begin(), roster.spectators.end());
    for (const net::Person& person : roster.waiting) names.insert(person.name);
    for (const net::Occupant& occupant : roster.seats) {
        if (occupant.kind == net::SeatKind::human && occupant.online) names.insert(occupant.name);
    }
    return names;
}

std::string named_or_counted(const Catalogue& say, const std::vector<std::string>& names) {
    return names.size() > 2 ? say("party.players", {{"most", names.size()}}) : listed(names);
}

std::string Change::sentence(const Catalogue& say) const {
    constexpr std::array keys{"party.came", "party.went", "party.renamed", "link.new_host"};
    return say(keys.at(static_cast<std::size_t>(kind)), {{"who", Name{name}}, {"to", new_name}});
}

std::vector<Change> Attendance::follow(const net::Roster& now) {
    const std::optional<net::Roster> before = std::exchange(last_, now);
    const std::set<std::string> were = std::exchange(present_, present_at(now));
    if (!before) return {};

    const bool has_moved = before->record.epoch != now.record.epoch;
    if (has_moved) {
        following_ = were;
        if (before->host != now.host) following_.erase(before->host);
    }
    if (!has_moved && before->record.match != now.record.match) following_.clear();
    const bool is_back = std::exchange(has_lost_link_, false) && !has_moved;
    for (const net::Occupant& occupant : now.seats) {
        if (is_back && occupant.kind == net::SeatKind::human && were.contains(occupant.name))
            following_.insert(occupant.name);
        if (occupant.stand_in) following_.erase(occupant.name);
    }
    std::erase_if(following_, [this](const std::string& name) { return present_.contains(name); });
    present_.insert(following_.begin(), following_.end());

    std::vector<Change> changes;
    for (const std::string& name : were) {
        if (!present_.contains(name)) changes.push_back({Change::Kind::went, name});
    }
    for (const std::string& name : present_) {
        if (!were.contains(name)) changes.push_back({Change::Kind::came, name});
    }
    // Each roster tells of one request, and only a new name both adds one and takes one away.
    if (before->phase == net::TablePhase::lobby && !has_moved && changes.size() == 2 && were.size() == present_.size())
        return {{Change::Kind::renamed, changes[0].name, changes[1].name}};
    if (before->host != now.host) changes.push_back({Change::Kind::hosts, now.host});
    return changes;
}

bool is_round_lost(const net::Roster& before, const net::Roster& now) {
    return before.phase == net::TablePhase::playing && now.record.epoch > before.record.epoch &&
           is_real_time(before.record.game);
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

std::vector<net::Score> tally_to_show(const net::Roster& roster, const net::Welcome& welcome, std::size_t room) {
    std::vector<net::Score> rows = roster.tally;
    std::erase_if(rows, [&](const net::Score& row) {
        return row.is_bot && std::ranges::count(roster.seats, row.name, &net::Occupant::name) == 0;
    });
    const auto is_own = [&](const net::Score& row) { return !row.is_bot && is_at(welcome, roster, row.name); };
    auto room_for_others = static_cast<std::ptrdiff_t>(room) - std::ranges::count_if(rows, is_own);
    std::vector<net::Score> rest;
    for (net::Score& row : std::exchange(rows, {})) {
        (is_own(row) || room_for_others-- > 0 ? rows : rest).push_back(std::move(row));
    }
    rows.insert(rows.end(), rest.begin(), rest.end());
    return rows;
}

std::vector<std::string> sitting_out(const net::Roster& roster) {
    std::vector<std::string> names;
    if (roster.phase != net::TablePhase::over || roster.waiting.empty()) return names;
    for (const net::Occupant& occupant : roster.seats) {
        const bool plays_on = std::ranges::count(roster.next, occupant.name, &net::Person::name) > 0;
        if (occupant.kind == net::SeatKind::human && occupant.online && !plays_on) names.push_back(occupant.name);
    }
    return names;
}

std::string next_up(const Catalogue& say, const net::Roster& roster) {
    std::vector<std::string> names = names_among(roster.next);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::count(roster.waiting, name, &net::Person::name) == 0;
    });
    if (names.empty()) return {};
    const std::vector<std::string> resting = sitting_out(roster);
    return say(resting.empty() ? "party.next_up" : "party.rotation",
               {{"names", named_or_counted(say, names)}, {"resting", named_or_counted(say, resting)}});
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

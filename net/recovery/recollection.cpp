#include "net/recovery/recollection.hpp"

#include <algorithm>

#include "engine/games.hpp"
#include "net/identity.hpp"

namespace hanpan::net {

bool Recollection::is_seat_kept() const {
    return roster.phase == TablePhase::playing && !is_real_time(record().game);
}

std::optional<Checkpoint> Recollection::latest() const {
    return checkpoint || is_seat_kept() ? checkpoint : Checkpoint(roster);
}

void Recollection::keep_token(std::string new_token) {
    if (new_token.empty() || new_token == token) return;
    token = std::move(new_token);
    key = key_of(token);
}

void Recollection::note(const Welcome& welcome) {
    keep_token(welcome.token);
    seats = welcome.seats;
}

void Recollection::note(const Roster& latest) {
    if (latest.record.match != record().match) seen.reset();
    roster = latest;
    // Whatever it says, so that a table that was reached by TLS is never looked for in the clear.
    if (host && !host->fingerprint.empty()) roster.record.reach = Reach::server;
    promised = std::max(promised, record().epoch);
    // The roster has the host's view of each address, and the host's own computer is loopback only to itself.
    const Destination hosts_computer = host.value_or(Destination{"127.0.0.1"});
    for (Computer& computer : roster.record.computers) {
        const bool is_elsewhere = Destination{computer.address}.is_loopback() && !hosts_computer.is_loopback();
        if (computer.address.empty() || is_elsewhere) computer.address = hosts_computer.host;
    }

    if (!checkpoint) return;
    if (checkpoint->roster.record.match != record().match) {
        checkpoint.reset();
    } else if (is_in_step) {
        checkpoint->roster = roster;  // a new host's counts only once its state has come too
    }
}

void Recollection::note(const Snapshot& snapshot) {
    seen = snapshot.version;
    if (snapshot.is_missed) return;
    is_in_step = true;
    const Rules* rules = find_game(record().game);
    if (rules && !rules->is_real_time()) checkpoint.emplace(roster, snapshot);
}

}  // namespace hanpan::net

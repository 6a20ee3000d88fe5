#include "net/resume.hpp"

#include "net/save/saved_game.hpp"
#include "net/save/ticket.hpp"

namespace hanpan::net {

Checkpoint checkpoint_of(const SavedGame& game) {
    const Snapshot last = game.last_snapshot();
    if (last.outcome) throw BadSetup("that game is over");
    Checkpoint checkpoint(std::get<Roster>(game.last_roster().news), last);
    const TableRecord& record = checkpoint.roster.record;
    if (record.game != game.heading().game || record.table.empty() || record.computers.empty()) {
        throw BadSetup("that file does not say who is still in the game");
    }
    checkpoint.roster.phase = TablePhase::playing;
    return checkpoint;
}

Resume Resume::of(const SavedGame& game, const std::filesystem::path& archive, const Listen& listen) {
    const Heading& heading = game.heading();
    Resume resume{.checkpoint = checkpoint_of(game), .keeper = heading.keeper, .archive = archive};
    if (const auto ticket = read_ticket(Archive(archive).ticket_file(heading.table, heading.keeper))) {
        resume.token = ticket->token;
        resume.server = ticket->server;
    }
    if (resume.checkpoint.roster.record.reach != Reach::none) resume.listen = listen;
    return resume;
}

}  // namespace hanpan::net

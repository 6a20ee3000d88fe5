#include "net/server_files.hpp"

#include <fstream>
#include <sstream>

#include "net/resume.hpp"
#include "net/save/saved_game.hpp"
#include "net/wire/reports.hpp"
#include "platform/platform.hpp"

namespace hanpan::net {
namespace {

namespace fs = std::filesystem;

Clock::duration age_of(const Archive::Entry& entry) {
    return std::chrono::duration_cast<Clock::duration>(fs::file_time_type::clock::now() - entry.played);
}

/// Whether it is a server's, and no running server's. The folder may also hold a player's own games.
bool is_left_by_a_server(const Archive::Entry& entry) {
    return entry.file.stem().string().ends_with("-" + std::string(Heading::kept_by_server)) &&
           !LineFile::is_held(entry.file);
}

void delete_old_games(const std::vector<Archive::Entry>& games, Clock::duration keeping_time) {
    std::error_code is_tried_again;
    for (const Archive::Entry& entry : games) {
        if (age_of(entry) > keeping_time && is_left_by_a_server(entry)) fs::remove(entry.file, is_tried_again);
    }
}

}  // namespace

std::unique_ptr<Certificate> ServerFiles::certificate() {
    const fs::path file = archive_.server_file("key.pem");
    std::error_code is_missing;
    if (!archive_.is_kept() || !fs::exists(file, is_missing)) {
        const std::string pem = Certificate::make_pem();
        if (archive_.is_kept() && !platform::write_secret_file(file, pem)) archive_.report_trouble();
        return std::make_unique<Certificate>(pem);
    }
    try {
        const std::ifstream kept(file, std::ios::binary);
        if (!kept) throw std::runtime_error("it cannot be read");
        std::ostringstream pem;
        pem << kept.rdbuf();
        return std::make_unique<Certificate>(pem.str());
    } catch (const std::runtime_error& cause) {
        throw std::runtime_error(file.string() + ": " + cause.what() +
                                 ". Put it right, or delete it for a new key and a new invitation");
    }
}

void ServerFiles::bring_tables_back() {
    if (!archive_.is_kept()) return;
    const std::vector<Archive::Entry> games = archive_.games();
    for (const Archive::Entry& entry : games) {
        if (age_of(entry) > keeping_time() || hall_.is_full()) break;
        if (is_left_by_a_server(entry)) bring_back_game(entry);
    }
    bring_back_lobbies();
    delete_old_games(games, keeping_time());
    delete_old_games_hourly();
}

void ServerFiles::bring_back_game(const Archive::Entry& entry) {
    try {
        const Summary summary = Summary::of(entry.file);
        if (summary.heading.keeper != Heading::kept_by_server || summary.last.outcome) return;
        note_back(hall_.restore(checkpoint_of(SavedGame::open_ends(entry.file))), age_of(entry));
    } catch (const BadSave&) {
        return;
    } catch (const BadSetup&) {
        return;
    }
    // Restoring adds to the file, and a server that restarts often would otherwise keep it for ever.
    house_.loop.post([entry] {
        std::error_code only_keeps_it_longer;
        fs::last_write_time(entry.file, entry.played, only_keeps_it_longer);
    });
}

void ServerFiles::bring_back_lobbies() {
    const fs::path file = archive_.server_file("tables.jsonl");
    std::ifstream lines(file, std::ios::binary);
    for (std::string line; !hall_.is_full() && std::getline(lines, line);) {
        try {
            note_back(hall_.restore(Checkpoint(report::read_roster(json::Value::parse(line)))), {});
        } catch (const json::Error&) {
            continue;
        } catch (const BadSetup&) {
            continue;
        }
    }
    lines.close();
    std::error_code was_not_there;
    fs::remove(file, was_not_there);
}

void ServerFiles::note_back(Table& table, Clock::duration waited) {
    house_.log({Happening::Kind::restored, table.id(), table.heading().game});
    hall_.tidy(table, waited);
}

void ServerFiles::delete_old_games_hourly() {
    house_.loop.after(house_.limits.beat * 3600, [this] {
        house_.loop.on_spare_thread([this, archive = archive_, time = keeping_time()]() -> Task {
            delete_old_games(archive.games(), time);
            return [this] { delete_old_games_hourly(); };
        });
    });
}

void ServerFiles::put_tables_away() {
    std::string lines;
    for (const Roster& roster : hall_.unsaved_tables()) lines += report::line_of(roster);
    if (lines.empty() || !archive_.is_kept()) return;
    if (!platform::write_secret_file(archive_.server_file("tables.jsonl"), lines)) archive_.report_trouble();
}

}  // namespace hanpan::net

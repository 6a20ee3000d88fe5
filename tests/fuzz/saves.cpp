// The input is a saved game, which is listed, opened, told and resumed.
#include <fstream>

#include "net/save/saved_game.hpp"
#include "net/station.hpp"
#include "tests/fuzz/lines.hpp"
#include "tests/fuzz/trial.hpp"
#include "tests/scratch_folder.hpp"

namespace hanpan::fuzz {
namespace {

using namespace net;

void list(const std::filesystem::path& file) {
    const Summary summary = Summary::of(file);
    if (summary.last.outcome) use_snapshot(summary.heading.game, summary.roster, summary.last);
}

void replay(const SavedGame& game) {
    for (std::size_t index = 0; index < game.states(); ++index) {
        use_snapshot(game.heading().game, std::get<Roster>(game.roster(index).news), game.snapshot(index));
    }
}

void resume_on_server(const SavedGame& game) {
    Venue venue;
    venue.host.house.reach = Reach::server;
    Hall& hall = venue.host.hall;
    hall.tidy(hall.restore(checkpoint_of(game)));
    hall.listings(std::nullopt, {}, 1);
}

/// A file that was not refused leads to a table.
void resume_alone(const SavedGame& game) {
    Resume resume = Resume::of(game, {});
    resume.listen.reset();
    Archive archive;
    Loop loop;
    bool has_state = false;
    const auto hear = [&](const Update& update) { has_state |= std::holds_alternative<Snapshot>(update.news); };
    Station station(loop, {}, archive, hear, [] {});
    station.resume(resume);
    drain(loop);
    expect(has_state, "the game to go on");
    station.leave();
}

void unless_refused(const auto& use) {
    try {
        use();
    } catch (const BadSave&) {
        return;
    } catch (const BadSetup&) {
        return;
    }
}

void run(std::string_view text) {
    static const ScratchFolder folder;
    const std::filesystem::path file = folder.path / "game.jsonl";
    std::filesystem::remove(file);  // Truncating a file makes some file systems write it out.
    std::ofstream(file, std::ios::binary) << text;

    unless_refused([&] { list(file); });
    unless_refused([&] {
        const SavedGame game = SavedGame::open(file);
        replay(game);
        unless_refused([&] { resume_on_server(game); });
        resume_alone(game);
    });
}

}  // namespace
}  // namespace hanpan::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace hanpan::fuzz;
    rewind_entropy();
    run(as_text(bytes, size));
    return 0;
}

#include "app/text/saved_moves.hpp"

#include <ranges>

#include "net/save/archive.hpp"
#include "net/save/ticket.hpp"

namespace hanpan::text {
namespace {

/// Whoever comes back is sent the present state without its move, which they may have saved before they left.
bool holds_move_to(const net::SavedGame& game, const net::Snapshot& state) {
    if (!state.events.items().empty()) return false;
    for (std::size_t index = game.states(); index-- > 0;) {
        const net::Snapshot kept = game.snapshot(index);
        if (kept.version <= state.version) return kept.version == state.version && kept.view == state.view;
    }
    return false;
}

}  // namespace

void write_saved(Scribe& scribe, const net::SavedGame& game, std::int64_t before_version, const GivesUp& gives_up) {
    // Whoever comes back saves the present state once more, without the move that led to it.
    const auto repeats_last = [&](std::size_t index, const net::Snapshot& state) {
        if (index == 0 || !state.events.items().empty()) return false;
        const net::Snapshot last = game.snapshot(index - 1);
        return last.version == state.version && last.view == state.view;
    };
    // From the end, since of two moves with one version the later is the one that stood.
    std::vector<std::size_t> standing;
    for (std::size_t index = game.states(); index-- > 0 && before_version > scribe.next_version();) {
        const net::Snapshot state = game.snapshot(index);
        if (state.version >= before_version || repeats_last(index, state)) continue;
        standing.push_back(index);
        before_version = state.version;
    }
    for (const std::size_t index : standing | std::views::reverse) {
        if (gives_up && gives_up()) return;
        const net::Snapshot state = game.snapshot(index);
        scribe.write(state.version, state.view, state.events);
    }
}

void write_live(Scribe& scribe, const net::Snapshot& state, const std::filesystem::path& saved,
                const GivesUp& gives_up) {
    scribe.turn_back_to(state.version);
    if (state.version > scribe.next_version()) {
        if (const auto game = open_if_sound(saved))
            write_saved(scribe, *game, state.version + (holds_move_to(*game, state) ? 1 : 0), gives_up);
    }
    scribe.write(state.version, state.view, state.events);
}

std::filesystem::path saved_copy(const std::filesystem::path& archive, const net::Welcome& welcome) {
    return net::Archive(archive).game_file(net::heading_of(welcome));
}

std::optional<net::SavedGame> open_if_sound(const std::filesystem::path& file) {
    try {
        return net::SavedGame::open(file);
    } catch (const net::BadSave&) {
        return std::nullopt;
    }
}

}  // namespace hanpan::text

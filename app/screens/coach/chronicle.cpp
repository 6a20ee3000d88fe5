#include "app/screens/coach/chronicle.hpp"

#include <limits>
#include <ranges>

#include "net/save/archive.hpp"
#include "net/save/ticket.hpp"

namespace hanpan::screens {

Chronicle::Chronicle(std::string game, std::function<void()> wake)
    : scribe_(std::move(game)), is_kept_(scribe_.can_write()), worker_(std::move(wake)) {}

void Chronicle::add(const net::Snapshot& snapshot, const std::filesystem::path& saved) {
    coming_.push_back(worker_.start([this, snapshot, saved] {
        scribe_.turn_back_to(snapshot.version);
        if (snapshot.version > scribe_.next_version()) {
            if (const auto game = open_if_sound(saved)) write_saved(*game, snapshot.version);
        }
        write(snapshot);
        return draft();
    }));
}

void Chronicle::add_all(net::SavedGame game) {
    coming_.push_back(worker_.start([this, game = std::move(game)] {
        write_saved(game, std::numeric_limits<std::int64_t>::max());
        return draft();
    }));
}

const Review* Chronicle::review() {
    catch_up();
    return latest_ && !latest_->moments.empty() ? latest_.get() : nullptr;
}

bool Chronicle::catch_up() {
    while (!coming_.empty()) {
        std::optional<Draft> draft = games::take_if_ready(coming_.front());
        if (!draft) break;
        latest_ = *std::move(draft);
        coming_.pop_front();
    }
    return coming_.empty();
}

void Chronicle::write_saved(const net::SavedGame& game, std::int64_t before_version) {
    // Whoever comes back saves the present state once more, without the move that led to it.
    const auto repeats_last = [&](std::size_t index, const net::Snapshot& state) {
        if (index == 0 || !state.events.items().empty()) return false;
        const net::Snapshot last = game.snapshot(index - 1);
        return last.version == state.version && last.view == state.view;
    };
    // From the end, since of two moves with one version the later is the one that stood.
    std::vector<std::size_t> standing;
    for (std::size_t index = game.states(); index-- > 0 && before_version > scribe_.next_version();) {
        const net::Snapshot state = game.snapshot(index);
        if (state.version >= before_version || repeats_last(index, state)) continue;
        standing.push_back(index);
        before_version = state.version;
    }
    for (const std::size_t index : standing | std::views::reverse) {
        if (worker_.is_stopping()) return;
        write(game.snapshot(index));
    }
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

}  // namespace hanpan::screens

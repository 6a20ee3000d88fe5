#pragma once

#include <deque>
#include <filesystem>
#include <memory>

#include "app/games/worker.hpp"
#include "app/text/saved_moves.hpp"
#include "engine/review/scribe.hpp"
#include "net/save/saved_game.hpp"

namespace hanpan::screens {

/// Keeps the review of one match up to date, off the window's thread. It runs ahead of what has been shown, so whoever
/// draws it during the game stops at the version on the screen.
class Chronicle {
public:
    Chronicle(std::string game, std::function<void()> wake);

    /// Whether the game can tell its chances. If not, nothing may be added.
    bool is_kept() const { return is_kept_; }

    /// The next position of a live match. Moves that were missed before it are looked for in `saved`.
    void add(const net::Snapshot& snapshot, const std::filesystem::path& saved);
    void add_all(net::SavedGame game);

    /// As far as it has been written; null before the first position.
    const Review* review();
    /// Takes what has been written, without waiting. Returns whether that was all.
    bool catch_up();

private:
    using Draft = std::shared_ptr<const Review>;

    // On the worker's thread.
    Draft draft() const { return std::make_shared<const Review>(scribe_.review()); }

    Scribe scribe_;  ///< The worker's alone.
    bool is_kept_;
    std::deque<std::future<Draft>> coming_;
    Draft latest_;
    games::Worker worker_;
};

}  // namespace hanpan::screens

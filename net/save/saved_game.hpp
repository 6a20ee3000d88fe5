#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "net/save/heading.hpp"
#include "net/update.hpp"

namespace hanpan::net {

/// Why a file is refused. It is never changed.
struct BadSave : std::runtime_error {
    /// The catalogues have a sentence "save.NAME" for each.
    enum class Reason { unreadable, too_big, not_a_save, newer, damaged, no_moves };

    explicit BadSave(Reason why, int at_line = 0);

    Reason reason;
    int line;  ///< The damaged one, from 1; or 0 if that is not known.
};
constexpr auto names_of(BadSave::Reason) {
    return names("unreadable", "too_big", "not_a_save", "newer", "damaged", "no_moves");
}

/// A saved game, read whole and checked. A last line that was cut short is ignored.
class SavedGame {
public:
    static constexpr std::size_t largest = std::size_t{64} << 20;

    /// These throw BadSave.
    static SavedGame open(const std::filesystem::path& file);
    /// With every roster, but only the first and the last states: enough to play on from, however long the game.
    static SavedGame open_ends(const std::filesystem::path& file);
    explicit SavedGame(std::string text);

    const Heading& heading() const { return heading_; }

    /// At least one: the opening, and then one for each move that this copy's keeper was there for.
    std::size_t states() const { return states_.size(); }
    /// As a spectator was told it.
    Update state(std::size_t index) const;
    Snapshot snapshot(std::size_t index) const { return std::get<Snapshot>(state(index).news); }
    /// Who sat where at that state.
    Update roster(std::size_t index) const;

    Snapshot last_snapshot() const { return snapshot(states() - 1); }
    /// It may be later than the last state.
    Update last_roster() const;

private:
    struct Line {
        std::size_t begin = 0;
        std::size_t length = 0;
    };
    struct State {
        Line line;
        Line roster;
    };

    json::Value parse(Line line) const;
    void take(Line line, const json::Value& message, int& seats, std::int64_t& version);

    std::string text_;
    Heading heading_;
    Line last_roster_;
    std::vector<State> states_;
};

/// What a list shows of a saved game. Only the two ends of the file are read, so damage in between goes unnoticed.
struct Summary {
    Heading heading;
    Roster roster;  ///< As the match began.
    Snapshot last;
    bool is_ended_early = false;

    /// Throws BadSave.
    static Summary of(const std::filesystem::path& file);
};

/// The lines of the last states that are later than `version`, in order, as far as the file's last 256 KiB hold them.
/// Throws BadSave.
std::vector<std::string> states_after(const std::filesystem::path& file, std::int64_t version);

}  // namespace hanpan::net

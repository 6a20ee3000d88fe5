#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/save/archive.hpp"
#include "net/save/line_file.hpp"

namespace hanpan::net {

/// Appends what a spectator is told of a table's matches, each match to a file of its own. If writing fails, play goes
/// on, and every later move is tried again: a state is whole, so the file is good as soon as one more fits.
class Journal {
public:
    explicit Journal(Archive& archive) : archive_(archive) {}

    /// What follows belongs to this match. Its file is made, or continued, at its first state.
    void turn_to(Heading heading);

    /// Each takes a whole line.
    void note_roster(std::string_view line);
    void note_state(std::string_view line, std::int64_t version, bool is_over);

    /// The states after that version, marked as missed: the latest, if they are many. None if the file is unreadable.
    std::string missed_since(std::int64_t version) const;

    /// Whether a state would be written.
    bool is_recording() const { return heading_.has_value() && !is_over_; }

private:
    bool write(std::string_view line);

    Archive& archive_;
    std::optional<Heading> heading_;
    std::optional<LineFile> file_;
    std::string roster_;
    std::optional<std::int64_t> version_;  ///< The last that was written.
    bool is_over_ = false;
};

}  // namespace hanpan::net

#pragma once

#include <filesystem>
#include <string>

#include "app/cli/table_facts.hpp"
#include "app/text/party_talk.hpp"
#include "engine/review/scribe.hpp"
#include "net/update.hpp"

namespace hanpan::cli {

/// Tells what happens at a table: in sentences, or with --json in the host's own messages.
class Narrator {
public:
    /// `table` must outlive this, and know of each update before it is told.
    explicit Narrator(const TableFacts& table) : table_(table), say_(table.style.catalogue()) {}

    void tell(const net::Update& update);

private:
    void tell_of(const net::Welcome& welcome);
    void tell_of(const net::Roster& roster);
    void tell_of(const net::Snapshot& snapshot);
    void tell_of(const net::Chat& chat) const;
    void tell_result(const net::Snapshot& snapshot) const;
    void keep_review(const net::Snapshot& snapshot);

    const TableFacts& table_;
    const text::Catalogue& say_;
    // Both messages come again for changes that are not worth a line.
    std::string last_welcome_;
    std::string last_roster_;

    text::Attendance attendance_;
    int match_ = 0;
    bool has_just_arrived_ = false;
    std::optional<net::Snapshot> told_;
    std::optional<Scribe> scribe_;
    std::filesystem::path saved_;  ///< Empty in a replay.
};

}  // namespace hanpan::cli

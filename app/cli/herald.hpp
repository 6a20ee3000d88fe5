#pragma once

#include <string>

#include "app/cli/table_facts.hpp"
#include "app/text/party_talk.hpp"

namespace hanpan::cli {

/// Tells somebody who is at a table of the party around its matches: who comes and goes, the tally, and what is next.
class Herald {
public:
    /// `table` must outlive this.
    explicit Herald(const TableFacts& table) : table_(table), say_(table.style.catalogue()) {}

    /// The table's roster has just replaced `before`.
    void tell(const net::Roster& before);
    /// Once all the news is in. With `awaits_enter`, the person has yet to say that they are ready.
    void tell_what_next(bool awaits_enter);
    void note_lost_link() { attendance_.note_lost_link(); }

private:
    void tell_options(bool is_another_game);

    const TableFacts& table_;
    const text::Catalogue& say_;
    text::Attendance attendance_;
    std::string last_options_;
    std::string last_next_up_;
    std::string last_next_;
    bool is_question_buried_ = false;  ///< By what has been told since it was put.
};

}  // namespace hanpan::cli

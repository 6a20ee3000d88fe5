#pragma once

#include <string>

#include "app/cli/commands.hpp"
#include "app/cli/table_facts.hpp"
#include "app/text/party_talk.hpp"
#include "net/session.hpp"

namespace hanpan::cli {

/// Tells somebody who is at a table of all that goes on around its matches: how friends join, who comes and goes, how a
/// match is won, the tally, what is waited for, and the way back.
class Herald {
public:
    /// All three must outlive this.
    Herald(const net::Session& session, const TableFacts& table, const Control& control)
        : session_(session), table_(table), control_(control), say_(table.style.catalogue()) {}

    /// The table's roster has just replaced `before`.
    void tell(const net::Roster& before);
    /// Before the first state of a match is told.
    void introduce_match() const;
    /// Once all the news is in. With `awaits_enter`, the person has yet to say that they are ready.
    void tell_wait(bool awaits_enter, bool is_asking);
    /// For a player who leaves between games, while the others stay.
    void tell_way_back() const;
    void note_lost_link() { attendance_.note_lost_link(); }

private:
    void tell_invitation();
    void greet() const;
    void tell_party(const net::Roster& before);

    const net::Session& session_;
    const TableFacts& table_;
    const Control& control_;
    const text::Catalogue& say_;
    text::Attendance attendance_;
    std::string last_next_up_;
    std::string last_next_;
    std::string last_awaited_;
    bool has_told_invitation_ = false;
    bool is_question_buried_ = false;  ///< By what has been told since it was put.
};

}  // namespace hanpan::cli

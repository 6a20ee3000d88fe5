#include "app/cli/herald.hpp"

#include "app/cli/answers.hpp"
#include "app/cli/output.hpp"
#include "app/text/grammar.hpp"

namespace hanpan::cli {

using net::TablePhase;

void Herald::tell(const net::Roster& before, bool awaits_enter) {
    const net::Roster& now = table_.roster;
    const bool is_first = before.seats.empty();
    for (const text::Change& change : attendance_.follow(now)) print(change.sentence(say_));

    const bool has_new_options = before.options != now.options || before.table_options != now.table_options;
    if (!is_first && has_new_options) print(answers::options(table_));
    if (!now.tally.empty() && (is_first || (before.phase == TablePhase::playing && now.phase == TablePhase::over))) {
        print(answers::tally(table_));
    }
    if (stays_ && now.phase == TablePhase::playing && !is_first && before.phase != TablePhase::playing) {
        print("\n" +
              say_("terminal.match_begins", {{"n", now.record.match}, {"game", say_.word(table_.game(), "name")}}));
    }
    print_if_new(text::next_up(say_, now), last_next_up_);
    print_if_new(what_next(awaits_enter), last_next_);
}

std::string Herald::what_next(bool awaits_enter) const {
    const net::Roster& roster = table_.roster;
    if (roster.phase == TablePhase::playing) return {};
    const bool is_over = roster.phase == TablePhase::over;
    std::string lines;
    const auto add = [&](const std::string& line) { lines.append(lines.empty() ? "" : "\n").append(line); };
    if (awaits_enter) {
        add(say_(is_over ? "terminal.enter_for_rematch" : "terminal.enter_when_ready"));
        if (table_.welcome.is_owner) add(say_("terminal.owner_may"));
        return lines;
    }
    if (const auto awaited = text::deciders(roster, table_.welcome, false); !awaited.empty()) {
        add(say_("terminal.awaited", {{"names", text::listed(awaited)}}));
    } else if (!is_over && !roster.record.starts_by_itself && !table_.welcome.is_owner) {
        add(say_("lobby.waiting_for_start", {{"who", text::Name{roster.host}}}));
    }
    return lines;
}

}  // namespace hanpan::cli

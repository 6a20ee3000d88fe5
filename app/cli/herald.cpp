#include "app/cli/herald.hpp"

#include <sstream>
#include <utility>

#include "app/cli/answers.hpp"
#include "app/cli/output.hpp"

namespace hanpan::cli {

using net::TablePhase;

void Herald::tell(const net::Roster& before) {
    const net::Roster& now = table_.roster;
    const bool is_first = before.seats.empty();
    const std::vector<text::Change> changes = attendance_.follow(now);
    for (const text::Change& change : changes) print(change.sentence(say_));

    const bool is_another_game = before.record.game != now.record.game;
    if (is_first) {
        last_options_ = answers::options(table_);
    } else if (is_another_game || before.options != now.options || before.table_options != now.table_options) {
        tell_options(is_another_game);
    }
    if (!now.tally.empty() && (is_first || (before.phase == TablePhase::playing && now.phase == TablePhase::over))) {
        print(answers::tally(table_));
    }
    if (now.phase == TablePhase::playing && !is_first && before.phase != TablePhase::playing) {
        print("\n" +
              say_("terminal.match_begins", {{"n", now.record.match}, {"game", say_.word(table_.game(), "name")}}));
    }
    print_if_new(text::next_up(say_, now), last_next_up_);
    is_question_buried_ |= is_another_game || !changes.empty() || before.seats.size() != now.seats.size();
    if (now.phase == TablePhase::playing) last_next_.clear();
}

void Herald::tell_what_next(bool awaits_enter) {
    if (std::exchange(is_question_buried_, false) && awaits_enter) last_next_.clear();
    print_if_new(answers::what_next(table_, awaits_enter), last_next_);
}

/// Only those that have changed, unless the game has.
void Herald::tell_options(bool is_another_game) {
    const std::string all = answers::options(table_);
    const std::string told = std::exchange(last_options_, all) + '\n';
    if (is_another_game) return print(all);
    std::istringstream lines(all);
    for (std::string line; std::getline(lines, line);) {
        if (told.find(line + '\n') == std::string::npos) print(line.substr(line.find_first_not_of(' ')));
    }
}

}  // namespace hanpan::cli

#include "app/cli/herald.hpp"

#include <algorithm>
#include <utility>

#include "app/cli/answers.hpp"
#include "app/cli/output.hpp"
#include "app/cli/way_back.hpp"
#include "app/text/review_talk.hpp"
#include "app/text/table_talk.hpp"
#include "net/checkpoint.hpp"

namespace hanpan::cli {

using net::TablePhase;

void Herald::tell(const net::Roster& before) {
    tell_invitation();
    if (table_.style.json) return;
    if (before.seats.empty()) greet();
    tell_party(before);
}

void Herald::tell_invitation() {
    const std::string line = session_.invitation();
    if (line.empty() || std::exchange(has_told_invitation_, true)) return;
    if (!table_.style.json) return print(say_("serve.table_line", {{"line", line}}));
    print_object([&](json::Writer& out) {
        out.key("t").word("invitation");
        out.key("line").string(line);
    });
}

void Herald::greet() const {
    const bool has_room = std::ranges::count(table_.roster.seats, net::SeatKind::open, &net::Occupant::kind) > 0;
    if (table_.welcome.is_owner && has_room) {
        print(has_told_invitation_ ? say_("terminal.how_to_use_invitation")
                                   : say_("terminal.how_to_join", {{"room", table_.welcome.room}}));
    }
    if (control_.bot) return;
    if (table_.welcome.name == text::usual_name(say_) && table_.roster.phase == TablePhase::lobby)
        print(say_("terminal.how_to_rename", {{"name", table_.welcome.name}}));
    print(say_(table_.seat() ? "terminal.how_to_ask" : "terminal.how_to_play"));
}

void Herald::tell_party(const net::Roster& before) {
    const net::Roster& now = table_.roster;
    const bool is_first = before.seats.empty();
    const std::vector<text::Change> changes = attendance_.follow(now);
    for (const text::Change& change : changes) print(change.sentence(say_));

    const bool is_another_game = before.record.game != now.record.game;
    if (!is_first) {
        const std::string options = is_another_game ? answers::options(table_) : answers::options_since(table_, before);
        if (!options.empty()) print(options);
    }
    // A round in real time is played together, and nobody wins it.
    const bool has_result =
        before.phase == TablePhase::playing && now.phase == TablePhase::over && !table_.rules->is_real_time();
    if (!now.tally.empty() && (has_result || (is_first && now.tally.front().wins > 0))) print(answers::tally(table_));
    if (now.phase == TablePhase::playing && !is_first && before.phase != TablePhase::playing) {
        print("\n" +
              say_("terminal.match_begins", {{"n", now.record.match}, {"game", say_.word(table_.game(), "name")}}));
    }
    print_if_new(text::next_up(say_, now), last_next_up_);
    is_question_buried_ |= is_another_game || !changes.empty() || before.seats.size() != now.seats.size();
    if (now.phase == TablePhase::playing) last_next_.clear();
}

void Herald::introduce_match() const {
    if (control_.bot || table_.style.json || table_.snapshot->outcome) return;
    if (const text::Almanac* almanac = text::almanac_of(table_.game())) {
        print(almanac->goal(say_, table_.snapshot->view) + '\n' + say_("terminal.for_rules"));
    }
    if (!control_.stays && table_.has_company()) print(say_("terminal.how_to_stay"));
}

void Herald::tell_wait(bool awaits_enter, bool is_asking) {
    if (table_.style.json || table_.roster.seats.empty()) return;
    if (std::exchange(is_question_buried_, false) && awaits_enter) last_next_.clear();
    print_if_new(answers::what_next(table_, awaits_enter), last_next_);
    if (control_.bot || !table_.seat() || text::is_finished_by_bots(table_.roster)) return;
    print_if_new(is_asking ? "" : answers::awaited(table_, false), last_awaited_);
}

void Herald::tell_way_back() const {
    if (!table_.has_company() || (session_.is_host() && !net::outlasts_its_host(table_.roster))) return;
    print_command(table_.style, say_("terminal.way_back", {{"command", way_back(table_, session_.invitation())}}));
}

}  // namespace hanpan::cli

#include "app/cli/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/cli/answers.hpp"
#include "app/cli/output.hpp"
#include "app/cli/retrospect.hpp"
#include "app/folders.hpp"
#include "app/text/remark.hpp"
#include "app/text/review_talk.hpp"
#include "app/text/saved_moves.hpp"
#include "app/text/table_talk.hpp"

namespace hanpan::cli {

void Narrator::tell(const net::Update& update) {
    // The rest is not of the game: a refusal is for whoever made the move, and trouble for stderr.
    std::visit(
        [&](const auto& news) {
            if constexpr (requires { tell_of(news); })
                table_.style.json ? print_json(update.message.dump()) : tell_of(news);
        },
        update.news);
}

void Narrator::tell_of(const net::Welcome& welcome) {
    has_just_arrived_ = true;
    saved_ = text::saved_copy(storage::data_folder(), welcome);
    if (std::exchange(match_, welcome.match) != welcome.match) {
        scribe_.reset();
        told_.reset();
    }
    print_if_new(say_(welcome.seats.empty() ? "terminal.watching" : "terminal.seated",
                      {{"game", say_.word(table_.game(), "name")}, {"room", welcome.room}}),
                 last_welcome_);
}

void Narrator::tell_of(const net::Roster& roster) {
    attendance_.follow(roster);
    if (attendance_.awaits_followers()) return;
    // A lobby has absentees only for the moment that it takes to follow a new host.
    const auto is_absent = [](const net::Occupant& one) { return one.kind == net::SeatKind::human && !one.online; };
    if (roster.phase == net::TablePhase::lobby && std::ranges::any_of(roster.seats, is_absent)) return;
    std::string text = answers::people(table_);
    const auto open_seats = std::ranges::count(roster.seats, net::SeatKind::open, &net::Occupant::kind);
    if (roster.phase == net::TablePhase::lobby && open_seats > 0 && roster.record.starts_by_itself) {
        text += "\n" + say_("terminal.waiting", {{"n", open_seats}});
    }
    if (roster.paused) text += "\n" + say_("terminal.paused");
    const bool is_hurried = roster.phase == net::TablePhase::playing && text::is_finished_by_bots(roster);
    print_if_new(is_hurried ? say_("table.finished_by_bots") : text, last_roster_);
}

void Narrator::tell_of(const net::Snapshot& snapshot) {
    const text::Voice voice = table_.voice();
    const std::optional<net::Snapshot> before = std::exchange(told_, snapshot);
    if (before && before->outcome && snapshot.outcome) return;  // a new link or host repeats the result
    const bool is_arrival = std::exchange(has_just_arrived_, false);
    if (text::is_finished_by_bots(table_.roster)) {
        keep_review(snapshot);
        if (snapshot.outcome) tell_result(snapshot);
        return;
    }
    bool has_gap = false;
    if (before && !table_.rules->is_real_time()) {
        for (const text::Remark& remark : text::remarks_before(voice, table_.game(), before, snapshot, is_arrival)) {
            print(spell(voice, remark.line(say_)));
            has_gap |= remark.kind == text::Remark::Kind::gap;
        }
    }
    for (const json::Value& event : snapshot.events.items()) {
        if (const auto line = table_.storyteller().tell(voice, event)) print(spell(voice, *line));
    }
    const bool is_lost = has_gap || (before ? before->is_missed : snapshot.version > 0);
    if (is_lost && !snapshot.is_missed) print(table_.storyteller().situation(voice, snapshot.view));
    keep_review(snapshot);
    // Last, so that it is what stays on the screen.
    if (snapshot.outcome) tell_result(snapshot);
}

void Narrator::keep_review(const net::Snapshot& snapshot) {
    if (!scribe_) scribe_.emplace(std::string(table_.game()));
    if (!scribe_->can_write()) return;
    text::write_live(*scribe_, snapshot, saved_);
    if (snapshot.outcome) tell_review(table_, scribe_->review());
}

void Narrator::tell_of(const net::Chat& chat) const {
    const std::string text = chat.reaction ? say_.word("reaction", *chat.reaction) : chat.text;
    print(say_(chat.reaction ? "terminal.reaction" : "terminal.chat", {{"who", chat.name}, {"text", text}}));
}

void Narrator::tell_result(const net::Snapshot& snapshot) const {
    const text::Voice voice = table_.voice();
    const text::Storyteller& storyteller = table_.storyteller();
    if (text::is_finished_by_bots(table_.roster)) {
        print("\n" + say_("result.ended_by", {{"who", text::Name{table_.roster.host}}}));
    } else {
        print("\n" + text::verdict(voice, table_.game(), *snapshot.outcome));
    }
    print(storyteller.ending(voice, snapshot.view));
    const int seats = table_.rules->restore(snapshot.view)->seats();
    for (const Seat seat : text::ranked(seats, table_.game(), snapshot.view, *snapshot.outcome)) {
        print(fmt::format("  {}: {}", voice.name(seat).text, storyteller.standing(voice, snapshot.view, seat)));
    }
}

}  // namespace hanpan::cli

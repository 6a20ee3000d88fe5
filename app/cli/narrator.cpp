#include "app/cli/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/cli/answers.hpp"
#include "app/cli/output.hpp"
#include "app/text/table_talk.hpp"

namespace hanpan::cli {
namespace {

std::string spell(const text::Voice& voice, const text::Line& line) {
    const std::string mark = line.seat ? fmt::format("[{}] ", voice.name(*line.seat).text) : "";
    return mark + line.headline + (line.detail.empty() ? "" : " · ") + line.detail;
}

}  // namespace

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
    print_if_new(say_(welcome.seats.empty() ? "terminal.watching" : "terminal.seated",
                      {{"game", say_.word(table_.game(), "name")}, {"room", welcome.room}}),
                 last_welcome_);
}

void Narrator::tell_of(const net::Roster& roster) {
    std::string text = answers::people(table_);
    const auto open_seats = std::ranges::count(roster.seats, net::SeatKind::open, &net::Occupant::kind);
    if (roster.phase == net::TablePhase::lobby && open_seats > 0) {
        text += "\n" + say_("terminal.waiting", {{"n", open_seats}});
    }
    if (roster.record.epoch > 1) text += "\n" + say_("terminal.host", {{"who", roster.host}});
    if (roster.paused) text += "\n" + say_("terminal.paused");
    print_if_new(text, last_roster_);
}

void Narrator::tell_of(const net::Snapshot& snapshot) {
    const text::Voice voice = table_.voice();
    for (const json::Value& event : snapshot.events.items()) {
        if (const auto line = table_.storyteller().tell(voice, event)) print(spell(voice, *line));
    }
    const bool came_late = !std::exchange(has_begun_, true) && snapshot.version > 0;
    if (came_late) print(table_.storyteller().situation(voice, snapshot.view));
    if (snapshot.outcome) tell_result(snapshot);
}

void Narrator::tell_of(const net::Chat& chat) const {
    const std::string text = chat.reaction ? say_.word("reaction", *chat.reaction) : chat.text;
    print(say_(chat.reaction ? "terminal.reaction" : "terminal.chat", {{"who", chat.name}, {"text", text}}));
}

void Narrator::tell_result(const net::Snapshot& snapshot) const {
    const text::Voice voice = table_.voice();
    const text::Storyteller& storyteller = table_.storyteller();
    print("\n" + text::verdict(voice, table_.game(), *snapshot.outcome));
    print(storyteller.ending(voice, snapshot.view));
    for (const Seat seat : every_seat(table_.rules->restore(snapshot.view)->seats())) {
        print(fmt::format("  {}: {}", voice.name(seat).text, storyteller.standing(voice, snapshot.view, seat)));
    }
}

}  // namespace hanpan::cli

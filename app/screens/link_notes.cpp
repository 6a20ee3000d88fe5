#include "app/screens/link_notes.hpp"

#include "app/games/table.hpp"
#include "app/screens/question.hpp"
#include "app/text/grammar.hpp"
#include "app/text/party_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;
using net::SeatKind;
using net::Standing;

namespace {

/// Returns the room that it left at its right end.
Rect draw_banner(Ui& ui, const std::string& note, float room = 0) {
    const TextStyle style{theme::body, theme::ink, Align::centre};
    const Rect board = games::Frame(ui.bounds()).board;
    const float width = std::min(board.w, ui.canvas.text_width(note, style) + 40 + room);
    Rect box = Rect::around({board.centre().x, 186}, width, 48);
    ui.canvas.shadow(box.moved({0, 4}), theme::black.faded(0.5F), 14, 16);
    ui.canvas.fill(box, theme::gold, 14);
    const Rect end = box.cut_right(room);
    ui.canvas.text(note, box.inset(16, 0), style);
    return end.inset(6);
}

/// It hangs in the window's top margin, since the game goes on under it.
void draw_tab(Ui& ui, const std::string& note) {
    const TextStyle style{theme::small, theme::ink, Align::centre};
    const Rect board = games::Frame(ui.bounds()).board;
    const float width = std::min(board.w, ui.canvas.text_width(note, style) + 32);
    const Rect tab{board.centre().x - width / 2, 0, width, 23};
    ui.canvas.fill({tab.x, -10, tab.w, tab.h + 10}, theme::bad, 10);
    ui.canvas.text(note, tab.inset(12, 0), style);
}

}  // namespace

std::vector<text::Remark> LinkNotes::announce(Ui& ui, const net::Roster& now) {
    using enum text::Remark::Kind;
    const net::Roster& before = party_.roster;
    if (text::is_round_lost(before, now)) ui.toast(ui.say("link.round_lost"));
    if (before.phase != net::TablePhase::playing || now.phase != net::TablePhase::playing) return {};
    std::vector<text::Remark> remarks = text::remarks_on_seats(before, now);
    if (before.host != now.host) {
        remarks.push_back({.kind = party_.welcome.is_owner ? you_host : new_host, .who = now.host});
        quiet_until_ = ui.now() + 2;
    }
    if (ui.now() < quiet_until_) std::erase_if(remarks, [](const text::Remark& one) { return one.kind == back; });
    return remarks;
}

void LinkNotes::draw(Ui& ui, const std::function<void()>& under) {
    const Standing standing = party_.has_ended ? Standing::connected : party_.session->standing();
    if (standing == Standing::connected) has_chosen_to_wait_ = false;
    const bool asks = standing == Standing::cut_off && !has_chosen_to_wait_;
    {
        const auto inert = ui.inert(asks || ui.is_pointing_at(std::exchange(button_, {})));
        under();
    }
    if (asks) return draw_choice(ui);
    if (party_.game == nullptr) return;
    switch (standing) {
    case Standing::connected: draw_absent(ui); break;
    case Standing::reconnecting: draw_banner(ui, ui.say("link.reconnecting")); break;
    case Standing::cut_off: draw_waiting(ui); break;
    }
}

void LinkNotes::draw_choice(Ui& ui) {
    const bool is_on_server = party_.roster.record.reach == net::Reach::server;
    const Question question{ui.say(is_on_server ? "link.no_server" : "link.cut_off"),
                            ui.say(is_on_server ? "link.no_server_help" : "link.cut_off_help"),
                            ui.say(is_on_server ? "link.wait_for_server" : "link.wait"), ui.say("link.go_on"), Key::g};
    const Question::Answer answer = question.draw(ui);
    if (answer == Question::Answer::other) party_.session->go_on_alone();
    has_chosen_to_wait_ = answer != Question::Answer::none;
}

void LinkNotes::draw_waiting(Ui& ui) {
    const bool is_on_server = party_.roster.record.reach == net::Reach::server;
    button_ = draw_banner(ui, ui.say(is_on_server ? "link.waiting_for_server" : "link.waiting"), 220);
    if (button(ui, button_, ui.say("link.go_on"), {.key = Key::g})) party_.session->go_on_alone();
}

void LinkNotes::draw_absent(Ui& ui) const {
    if (party_.roster.phase != net::TablePhase::playing || party_.game->is_real_time()) return;
    std::vector<std::string> absent;
    for (const net::Occupant& occupant : party_.roster.seats) {
        if (occupant.kind == SeatKind::human && !occupant.online && !occupant.stand_in) absent.push_back(occupant.name);
    }
    if (absent.empty()) return;
    const std::optional<int> seconds = party_.table_options().seconds_to_stand_in();
    draw_tab(ui, ui.say(seconds ? "link.bot_is_due" : "table.lost_link",
                        {{"who", text::Name{text::listed(absent)}}, {"n", seconds.value_or(0)}}));
}

}  // namespace hanpan::screens

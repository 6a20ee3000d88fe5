#include "app/screens/table_controls.hpp"

#include <algorithm>

#include "app/screens/option_rows.hpp"
#include "app/screens/party_line.hpp"
#include "app/screens/server_screen.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

bool TableControls::draw(Ui& ui) {
    Rect box = dialog(ui, {1080, 520});
    Rect top = box.cut_top(36, 16);
    if (const std::string line = party_.session->invitation(); !line.empty()) {
        copy_line_button(ui, top.cut_right(240), line);
    } else {
        ui.canvas.text(ui.say("table.code", {{"code", party_.welcome.room}}), top.cut_right(300),
                       {theme::large, theme::gold, Align::right});
    }
    ui.canvas.text(ui.say("controls"), top, {theme::heading});

    Rect left = box.cut_left(480, 40);
    const bool is_done = button(ui, left.cut_bottom(theme::button_height, theme::gap),
                                ui.say(seating_ ? "cancel" : "done"), {.key = Key::escape, .is_main = true});
    if (is_seatless(party_)) line_button(ui, left.cut_bottom(44, theme::gap), party_, Key::p);
    const Rect options = left.cut_top(210);
    ui.keep_tips_off(options);
    draw_option_rows(ui, options, party_, party_.table_options());
    ui.canvas.paragraph(ui.say("controls.help"), left, {.size = theme::small, .color = theme::mute, .bold = false});
    seating_ ? draw_seat_choice(ui, box) : draw_people(ui, box);
    return !is_done || std::exchange(seating_, std::nullopt).has_value();
}

std::vector<TableControls::Entry> TableControls::people(const Ui& ui) const {
    const net::Roster& roster = party_.roster;
    std::vector<Entry> people;
    for (const Seat seat : party_.seats()) {
        const net::Occupant& occupant = party_.occupant(seat);
        if (occupant.kind != net::SeatKind::human) continue;
        people.push_back({.name = occupant.name,
                          .doing = ui.say(occupant.online ? "controls.playing" : "lobby.offline"),
                          .seat = seat,
                          .is_here = party_.welcome.seats.contains(seat)});
    }
    for (int place = 0; const net::Person& person : roster.waiting) {
        people.push_back({.name = person.name,
                          .doing = ui.say("controls.in_line", {{"n", ++place}}),
                          .is_here = party_.is_here(person),
                          .can_be_seated = std::ranges::count(roster.spectators, person.computer) > 0});
    }
    for (const std::string& name : text::onlookers(roster)) {
        people.push_back({.name = name,
                          .doing = ui.say("controls.watching"),
                          .is_here = name == party_.welcome.name,
                          .can_be_seated = true});
    }
    return people;
}

void TableControls::draw_people(Ui& ui, Rect box) {
    const std::vector<Entry> everyone = people(ui);
    ui.canvas.text(ui.say("controls.people"), box.cut_top(24, 8), {theme::small, theme::mute});
    pages_.draw(ui, box, static_cast<int>(everyone.size()),
                [&](int index, Rect row, bool) { draw_person(ui, row, everyone[index]); });
}

void TableControls::draw_person(Ui& ui, Rect row, const Entry& person) {
    ui.canvas.fill(row, theme::night, 10);
    Rect inside = row.inset(12, 9);
    const Vec2 mark = inside.cut_left(22, 10).centre();
    person.seat ? seat_mark(ui.canvas, *person.seat, mark, 9) : ui.canvas.ring(mark, 7, 2, theme::mute);
    if (party_.welcome.is_owner) {
        if (!person.is_here && button(ui, inside.cut_right(104, 8), ui.say("controls.dismiss")))
            party_.session->dismiss(person.name);
        const Behaviour seating{.why_not = seats_to_give().empty() ? ui.say("controls.no_seat") : ""};
        if (person.can_be_seated && button(ui, inside.cut_right(124, 8), ui.say("controls.give_seat"), seating))
            seating_ = person.name;
    }
    std::string about = person.doing;
    if (person.name == party_.roster.host) about += " · " + ui.say("lobby.host");
    if (person.is_here) about += " · " + ui.say("lobby.here");
    ui.canvas.text(person.name, inside.row(0, 2));
    ui.canvas.text(about, inside.row(1, 2), {theme::tiny, theme::mute});
}

void TableControls::draw_seat_choice(Ui& ui, Rect box) {
    const std::string spectator = *seating_;
    ui.canvas.text(ui.say("controls.which_seat", {{"who", text::Name{spectator}}}), box.cut_top(24, 8),
                   {theme::body, theme::gold});
    const std::vector<std::string> names = text::seat_names(ui.words(), party_.roster);
    for (const Seat seat : seats_to_give()) {
        Rect row = box.cut_top(40, 7);
        seat_mark(ui.canvas, seat, row.cut_left(30, 6).centre(), 10);
        const bool is_open = party_.occupant(seat).kind == net::SeatKind::open;
        if (button(ui, row, is_open ? ui.say("lobby.waiting_seat") : names[seat.index()],
                   {.key = digit_key(seat.index() + 1)})) {
            party_.session->give_seat(spectator, seat);
            seating_.reset();
        }
    }
}

Seats TableControls::seats_to_give() const {
    Seats seats;
    for (const Seat seat : party_.seats()) {
        const net::Occupant& occupant = party_.occupant(seat);
        if (occupant.kind != net::SeatKind::human || !occupant.online) seats.push_back(seat);
    }
    return seats;
}

}  // namespace hanpan::screens

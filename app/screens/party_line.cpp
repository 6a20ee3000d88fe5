#include "app/screens/party_line.hpp"

#include <algorithm>

#include "app/text/party_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

bool is_at_live_table(const Party& party) {
    return party.session != nullptr && !party.has_ended;
}

std::string place_in_line(const Ui& ui, const Party& party) {
    const std::vector<net::Person>& line = party.roster.waiting;
    const auto own = std::ranges::find(line, party.welcome.name, &net::Person::computer);
    if (own == line.end()) return ui.say("line.watching");
    return own == line.begin() ? ui.say("line.first") : ui.say("controls.in_line", {{"n", own - line.begin() + 1}});
}

/// Who played the game and has left since, or empty.
std::string note_of_gone(const Ui& ui, const Party& party) {
    std::vector<std::string> gone;
    for (const net::Occupant& occupant : party.roster.seats) {
        if (occupant.kind == net::SeatKind::human && !occupant.online) gone.push_back(occupant.name);
    }
    if (gone.empty()) return {};
    return ui.say("party.gone", {{"names", text::named_or_counted(ui.words(), gone)}});
}

}  // namespace

bool is_seatless(const Party& party) {
    return is_at_live_table(party) && party.welcome.seats.empty();
}

void line_button(Ui& ui, Rect box, Party& party, Key key) {
    if (party.people_here() == 0) {
        const bool takes_newcomers = party.game->is_real_time() || party.roster.phase == net::TablePhase::lobby;
        const bool has_seat = takes_newcomers && party.count(net::SeatKind::human) < party.game->info().most_seats;
        if (button(ui, box, ui.say(has_seat ? "line.sit" : "line.join"), {.key = key})) party.session->line_up();
    } else if (button(ui, box, ui.say("line.leave"), {.key = key})) {
        for (const net::Person& person : party.roster.waiting) {
            if (party.is_here(person)) party.session->sit_out(person.name);
        }
    }
}

void draw_place_in_line(Ui& ui, Rect row, Party& party) {
    ui.canvas.fill(row, theme::gold.faded(0.12F), 9);
    line_button(ui, row.cut_right(100), party);
    ui.canvas.text(place_in_line(ui, party), row.inset(8, 0), {theme::small, theme::gold});
}

bool has_news_of_next_game(const Ui& ui, const Party& party) {
    return is_at_live_table(party) && (!party.welcome.is_owner || !text::next_up(ui.words(), party.roster).empty() ||
                                       !note_of_gone(ui, party).empty());
}

void draw_next_game(Ui& ui, Rect row, const Party& party) {
    const TextStyle style{theme::body, theme::gold, Align::right};
    std::string next_up = text::next_up(ui.words(), party.roster);
    if (next_up.empty()) next_up = note_of_gone(ui, party);
    const float room = party.welcome.is_owner ? row.w : 0.6F * row.w;
    const Rect rotation = row.cut_right(std::min(room, ui.canvas.text_width(next_up, style) + 2), 16);
    ui.canvas.text(next_up, rotation, style);
    if (ui.is_pointing_at(rotation) && !text::sitting_out(party.roster).empty())
        ui.tip(rotation, ui.say("party.rotation_why"));
    if (party.welcome.is_owner) return;
    ui.canvas.text(ui.say("party.picks_next", {{"who", text::Name{party.roster.host}}}), row,
                   {theme::small, theme::paper});
}

}  // namespace hanpan::screens

#include "app/screens/lobby_seats.hpp"

#include <algorithm>
#include <tuple>

#include "app/screens/plans.hpp"
#include "app/text/grammar.hpp"
#include "app/text/party_talk.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;
using net::SeatKind;

namespace {

constexpr float control_height = 36;
constexpr float controls_width = 204;
constexpr float lowest_row = 44;
constexpr float highest_row = 76;
constexpr float row_gap = 6;
constexpr float note_height = 24;
constexpr TextStyle quiet{.size = theme::small, .color = theme::mute, .bold = false};

Rect cut_controls(Rect& inside) {
    return inside.cut_right(controls_width, 10).centred(controls_width, control_height);
}

/// A low row has room only for the name.
void draw_name(Canvas& canvas, Rect box, std::string_view name, std::string_view role, Color color) {
    if (box.h < 54) return void(canvas.text(name, box, {theme::body, color}));
    Rect lines = box.centred(box.w, 46);
    canvas.text(name, lines.cut_top(26), {theme::large, color});
    canvas.text(role, lines, quiet);
}

std::string label_of(const Ui& ui, std::optional<Level> level) {
    if (!level) return ui.say("lobby.for_a_friend");
    // "Random bot" would read as one of a random level.
    if (level == Level::random) return ui.say("lobby.random_bot");
    return ui.say("lobby.bot_level", {{"level", ui.words().word("level", *level)}});
}

/// These two cut their room off the right of the row.
void draw_tick(Canvas& canvas, Rect& inside) {
    const Vec2 tick = inside.cut_right(18, 8).centre();
    canvas.path({tick + Vec2{-7, 0}, tick + Vec2{-2, 5}, tick + Vec2{7, -6}}, 3, theme::good);
}

void draw_readiness(Ui& ui, Rect& inside, const net::Occupant& occupant) {
    const char* state = !occupant.online       ? "lobby.offline"
                        : occupant.ready       ? "lobby.is_ready"
                        : occupant.is_learning ? "lobby.learning"
                                               : "lobby.not_ready";
    const TextStyle style{theme::body, occupant.ready ? theme::good : theme::mute, Align::right};
    inside.cut_right(ui.canvas.text(ui.say(state), inside, style), 8);
    if (occupant.ready) draw_tick(ui.canvas, inside);
}

}  // namespace

std::string joining_label(const Ui& ui, const Party& party) {
    return ui.say(party.count(SeatKind::human) < party.game->info().most_seats ? "lobby.take_seat" : "lobby.line_up");
}

void LobbySeats::draw(Ui& ui, Rect box) {
    const net::Roster& roster = party_.roster;
    Rect inside = panel(ui.canvas, box, ui.say("lobby.seats"));
    if (const int most = party_.game->info().most_seats; !party_.is_local() && std::ssize(roster.seats) < most) {
        ui.canvas.text(ui.say("lobby.grows", {{"n", most}}), box.inset(16, 12).cut_top(24),
                       {theme::small, theme::mute, Align::right, false});
    }
    draw_buttons(ui, inside.cut_bottom(44, 8).cut_top(40));
    const int teams = text::has_teams(roster) ? 2 : 0;
    if (teams > 0 && party_.welcome.is_owner && party_.count(SeatKind::human) > 0 &&
        button(ui, inside.cut_bottom(40, row_gap), ui.say("lobby.change_partners"), {.key = Key::c})) {
        change_partners();
    }
    if (const std::vector<std::string> watchers = text::onlookers(roster); !watchers.empty()) {
        const char* key = watchers.size() > 2 ? "lobby.many_watching" : "lobby.watching";
        ui.canvas.text(ui.say(key, {{"names", text::listed(watchers)}, {"n", watchers.size()}}),
                       inside.cut_bottom(note_height), quiet);
    }

    const int seats = static_cast<int>(roster.seats.size());
    const int waiting = static_cast<int>(roster.waiting.size());
    const float room = inside.h - (teams + (waiting > 0 ? 1 : 0)) * (note_height + row_gap) + row_gap;
    const int rows = std::clamp(static_cast<int>(room / (lowest_row + row_gap)), seats, seats + waiting);
    const float height = std::min(highest_row, room / rows - row_gap);
    draw_seats(ui, inside, height, teams);
    if (waiting == 0) return;

    Rect heading = inside.cut_top(note_height, row_gap);
    if (const int unseen = seats + waiting - rows; unseen > 0) {
        heading.w -= 8 + ui.canvas.text(ui.say("party.more", {{"n", unseen}}), heading,
                                        {theme::small, theme::mute, Align::right});
    }
    // Under a result the seats are still the last game's.
    const bool is_at_result = roster.phase == net::TablePhase::over;
    ui.canvas.text(ui.say(is_at_result ? "lobby.line_at_result" : "lobby.line"), heading, {theme::small, theme::mute});
    for (int place = 0; place < rows - seats; ++place) draw_waiting(ui, inside.cut_top(height, row_gap), place);
}

void LobbySeats::draw_seats(Ui& ui, Rect& box, float row_height, int teams) {
    const std::vector<std::string> names = text::seat_names(ui.words(), party_.roster);
    const int groups = std::max(teams, 1);
    for (int group = 0; group < groups; ++group) {
        if (teams > 0) {
            ui.canvas.text(ui.say("lobby.team", {{"n", group + 1}}), box.cut_top(note_height, row_gap),
                           {theme::body, theme::gold});
        }
        for (int at = group; at < std::ssize(names); at += groups)
            draw_seat(ui, box.cut_top(row_height, row_gap), Seat{at}, names[at]);
    }
}

void LobbySeats::draw_seat(Ui& ui, Rect box, Seat seat, std::string_view name) {
    const net::Occupant& occupant = party_.occupant(seat);
    const bool is_open = occupant.kind == SeatKind::open;
    Canvas& canvas = ui.canvas;
    is_open ? canvas.outline(box, theme::raised, 1.5F, theme::radius) : canvas.fill(box, theme::night, theme::radius);
    Rect inside = box.inset(12, 0);
    {
        const auto ghost = canvas.faded(is_open ? 0.35F : 1);
        const Vec2 mark = inside.cut_left(40, 10).centre();
        if (!is_open) canvas.circle(mark, std::min(22.0F, box.h * 0.38F), theme::seat_color(seat).faded(0.16F));
        seat_mark(canvas, seat, mark, std::min(12.0F, box.h / 4.6F));
    }

    const char* role = is_open ? "lobby.open_seat" : "lobby.bot";
    if (occupant.kind != SeatKind::human) {
        draw_bot_stepper(ui, cut_controls(inside), seat);
    } else if (party_.welcome.seats.contains(seat)) {
        const bool is_ready = occupant.ready && !party_.welcome.is_owner;
        role = is_ready ? "lobby.is_ready" : "lobby.here";
        draw_own_controls(ui, cut_controls(inside), occupant.name);
        if (is_ready) draw_tick(canvas, inside);
    } else if (occupant.name == party_.roster.host) {
        role = "lobby.host";
        if (occupant.is_learning) draw_readiness(ui, inside, occupant);
    } else {
        role = "lobby.guest";
        draw_readiness(ui, inside, occupant);
    }
    draw_name(canvas, inside, is_open ? ui.say("lobby.waiting_seat") : name, ui.say(role),
              is_open ? theme::mute : theme::paper);
}

void LobbySeats::draw_waiting(Ui& ui, Rect box, int place) {
    const net::Person& person = party_.roster.waiting[place];
    ui.canvas.fill(box, theme::night.faded(0.55F), theme::radius);
    Rect inside = box.inset(12, 0);
    const Rect mark = inside.cut_left(40, 10);
    ui.canvas.ring(mark.centre(), 13, 1.5F, theme::mute);
    ui.canvas.text(std::to_string(place + 1), mark, {theme::small, theme::mute, Align::centre});
    if (party_.is_here(person)) draw_own_controls(ui, cut_controls(inside), person.name);
    const char* role = party_.is_here(person)              ? "lobby.here"
                       : person.name == party_.roster.host ? "lobby.host"
                                                           : "lobby.guest";
    draw_name(ui.canvas, inside, person.name, ui.say(role), theme::paper);
}

void LobbySeats::draw_own_controls(Ui& ui, Rect box, const std::string& name) {
    if (party_.roster.phase != net::TablePhase::lobby) return;
    const bool is_alone = party_.people_here() == 1;
    if (!(is_alone && party_.is_local()) &&
        button(ui, box.cut_right(86, 6), ui.say(is_alone ? "lobby.watch" : "lobby.remove"))) {
        party_.session->sit_out(name);
    }
    if (button(ui, box.cut_right(112), ui.say("lobby.rename"))) {
        name_.open("name.new", name, [this, name](const std::string& to) { rename(name, to); });
    }
}

void LobbySeats::rename(const std::string& name, const std::string& to) {
    if (name == party_.welcome.name) app_.settings.choose(&Choices::name, to);
    party_.session->rename(name, to);
}

// The same player moving on by one seat each time meets every partner in turn. That is the host, if they have a seat.
void LobbySeats::change_partners() {
    const Seat mover = std::ranges::min(party_.seats(), {}, [this](Seat seat) {
        const net::Occupant& occupant = party_.occupant(seat);
        return std::tuple(occupant.kind != SeatKind::human, occupant.name != party_.roster.host, occupant.name);
    });
    const int seats = static_cast<int>(party_.seats().size());
    party_.session->give_seat(party_.occupant(mover).name, Seat{(mover.index() + 1) % seats});
}

void LobbySeats::draw_bot_stepper(Ui& ui, Rect box, Seat seat) {
    std::vector<std::optional<Level>> choices(every<Level>.begin(), every<Level>.end());
    if (!party_.is_local()) choices.emplace_back();
    const std::optional<Level> level = party_.occupant(seat).level;
    const std::string value = label_of(ui, level);
    const int step = stepper(ui, box, value, {party_.welcome.is_owner ? "" : ui.say("lobby.host_decides")});
    if (step == 0) return;
    const auto at = std::ranges::find(choices, level) - choices.begin();
    party_.session->set_bot(seat, choices[(at + step + std::ssize(choices)) % std::ssize(choices)]);
}

void LobbySeats::draw_buttons(Ui& ui, Rect row) {
    const GameInfo& info = party_.game->info();
    const int seats = static_cast<int>(party_.roster.seats.size());
    const int people = party_.count(SeatKind::human);
    if (party_.welcome.is_owner && info.fewest_seats < info.most_seats) {
        Stepping ends;
        if (seats <= std::max(info.fewest_seats, people))
            ends.why_not_down = ui.say("lobby.fewest_seats", {{"n", seats}});
        if (seats >= info.most_seats) ends.why_not_up = ui.say("lobby.most_seats", {{"n", info.most_seats}});
        const int wanted =
            seats + stepper(ui, row.cut_right(168, 10), ui.say("lobby.seat_count", {{"n", seats}}), ends);
        if (wanted != seats) party_.session->resize(wanted);
        if (wanted > seats && party_.is_local()) party_.session->set_bot(Seat{wanted - 1}, Level::normal);
    }

    const bool has_room = people + party_.roster.waiting.size() < net::most_people;
    const Behaviour adding{.key = Key::p, .why_not = has_room ? "" : ui.say("lobby.no_seat")};
    if (party_.people_here() == 0) {
        // A guest has this as the main action.
        if (party_.welcome.is_owner && button(ui, row, joining_label(ui, party_), adding)) party_.session->line_up();
    } else if (button(ui, row, ui.say("lobby.add_player"), adding)) {
        name_.open("name.friend", local_player_name(app_, party_.people_here() + 1),
                   [this](const std::string& name) { party_.session->line_up(name); });
    }
}

}  // namespace hanpan::screens

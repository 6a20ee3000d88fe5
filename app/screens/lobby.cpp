#include "app/screens/lobby.hpp"

#include <algorithm>

#include "app/screens/home_screen.hpp"
#include "app/screens/option_rows.hpp"
#include "app/screens/page.hpp"
#include "app/screens/plans.hpp"
#include "app/screens/question.hpp"
#include "app/screens/server_screen.hpp"
#include "app/text/grammar.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;
using net::SeatKind;

namespace {

constexpr float control_height = 40;
constexpr std::size_t most_addresses = 3;
constexpr TextStyle quiet{.size = theme::small, .color = theme::mute, .bold = false};

}  // namespace

void Lobby::draw(Ui& ui) {
    name_.draw(ui, [&] {
        const auto inert = ui.inert(overlay_ != Overlay::none);
        draw_page(ui);
    });
    if (overlay_ == Overlay::controls && !controls_.draw(ui)) overlay_ = Overlay::none;
    if (overlay_ == Overlay::closing) draw_closing(ui);
}

void Lobby::draw_page(Ui& ui) {
    Rect page = page_of(ui);
    const Rect beside_back = Rect(page).cut_top(48).cut_right(440).cut_left(278).inset(0, 2);
    if (!party_.is_local() && button(ui, beside_back, ui.say("controls"), {.key = Key::t}))
        overlay_ = Overlay::controls;
    if (draw_title(ui, page, game_name(ui, party_.welcome.game), ui.say("leave"))) {
        const bool has_guests = count(SeatKind::human) > std::ssize(party_.welcome.seats);
        if (party_.session->is_host() && has_guests) {
            overlay_ = Overlay::closing;
        } else {
            app_.go(home_screen(app_));
        }
    }
    Rect side = page.cut_right(440, 20);
    draw_seats(ui, page);
    const Rect actions = side.cut_bottom(2 * theme::button_height + theme::gap, 16);
    draw_invitation(ui, side.cut_top(244, theme::gap));
    draw_option_rows(ui, panel(ui.canvas, side, ui.say("lobby.options")), party_, party_.options());
    party_.welcome.is_owner ? draw_owner_actions(ui, actions) : draw_guest_actions(ui, actions);
}

void Lobby::draw_closing(Ui& ui) {
    const Question question{ui.say("lobby.close_question"), ui.say("lobby.close_cost"), ui.say("lobby.stay"),
                            ui.say("leave"), Key::y};
    const Question::Answer answer = question.draw(ui);
    if (answer == Question::Answer::main) overlay_ = Overlay::none;
    if (answer == Question::Answer::other) app_.go(home_screen(app_));
}

void Lobby::draw_seats(Ui& ui, Rect box) {
    Rect inside = panel(ui.canvas, box, ui.say("lobby.seats"));
    draw_seat_buttons(ui, inside.cut_bottom(control_height + 4, 8).cut_top(control_height));
    const Rect watchers = inside.cut_bottom(24, 4);
    if (!party_.roster.spectators.empty()) {
        ui.canvas.text(ui.say("lobby.watching", {{"names", text::listed(party_.roster.spectators)}}), watchers, quiet);
    }
    const std::vector<std::string> names = text::seat_names(ui.words(), party_.roster);
    for (const Seat seat : every_seat(seats())) {
        draw_seat(ui, inside.row(seat.index(), std::max(seats(), 5), 8), seat, names[seat.index()]);
    }
}

void Lobby::draw_seat(Ui& ui, Rect box, Seat seat, std::string_view name) {
    const net::Occupant& occupant = party_.roster.seats[seat.index()];
    const bool is_open = occupant.kind == SeatKind::open;
    Canvas& canvas = ui.canvas;
    is_open ? canvas.outline(box, theme::raised, 1.5F, theme::radius) : canvas.fill(box, theme::night, theme::radius);
    Rect inside = box.inset(16, 0);
    {
        const auto ghost = canvas.faded(is_open ? 0.35F : 1);
        seat_mark(canvas, seat, inside.cut_left(44, 12).centre(), std::min(18.0F, box.h / 4));
    }

    const Rect controls = inside.cut_right(260, 12).centred(260, control_height);
    std::string role = ui.say(is_open ? "lobby.open_seat" : "lobby.bot");
    if (occupant.kind == SeatKind::human) {
        const bool is_mine = party_.welcome.seats.contains(seat);
        role = ui.say(is_mine ? "lobby.here" : occupant.name == party_.roster.host ? "lobby.host" : "lobby.guest");
        draw_person_controls(ui, controls, seat);
    } else {
        draw_bot_stepper(ui, controls, seat);
    }
    Rect lines = inside.centred(inside.w, 48);
    canvas.text(is_open ? ui.say("lobby.waiting_seat") : name, lines.cut_top(28),
                {theme::large, is_open ? theme::mute : theme::paper});
    canvas.text(role, lines, quiet);
}

void Lobby::draw_person_controls(Ui& ui, Rect box, Seat seat) {
    const net::Occupant& occupant = party_.roster.seats[seat.index()];
    const Seats& mine = party_.welcome.seats;
    if (mine.contains(seat) && seat != mine[0]) {
        if (button(ui, box.column(0, 2, 8), ui.say("lobby.rename"))) {
            name_.open("name.friend", occupant.name, [this, seat](const std::string& name) {
                party_.session->remove_player(seat);
                party_.session->add_player(name);
            });
        }
        if (button(ui, box.column(1, 2, 8), ui.say("lobby.remove"))) party_.session->remove_player(seat);
    } else if (occupant.name != party_.roster.host) {
        const char* state = !occupant.online ? "lobby.offline" : occupant.ready ? "lobby.is_ready" : "lobby.not_ready";
        const float width =
            ui.canvas.text(ui.say(state), box, {theme::body, occupant.ready ? theme::good : theme::mute, Align::right});
        const Vec2 tick{box.right() - width - 18, box.centre().y};
        if (occupant.ready)
            ui.canvas.path({tick + Vec2{-7, 0}, tick + Vec2{-2, 5}, tick + Vec2{7, -6}}, 3, theme::good);
    }
}

void Lobby::draw_bot_stepper(Ui& ui, Rect box, Seat seat) {
    std::vector<std::optional<Level>> choices(every<Level>.begin(), every<Level>.end());
    if (!party_.is_local()) choices.emplace_back();
    const std::optional<Level> level = party_.roster.seats[seat.index()].level;
    const std::string value =
        level ? ui.say("lobby.bot_level", {{"level", ui.words().word("level", *level)}}) : ui.say("lobby.for_a_friend");
    const int step = stepper(ui, box, value, party_.welcome.is_owner ? "" : ui.say("lobby.host_decides"));
    if (step == 0) return;
    const auto at = std::ranges::find(choices, level) - choices.begin();
    party_.session->set_bot(seat, choices[(at + step + std::ssize(choices)) % std::ssize(choices)]);
}

void Lobby::draw_seat_buttons(Ui& ui, Rect row) {
    const GameInfo& info = party_.game->info();
    const bool is_owner = party_.welcome.is_owner;
    const bool has_room = count(SeatKind::human) + (is_owner ? 0 : count(SeatKind::bot)) < info.most_seats;
    const Behaviour adding{.key = Key::p, .why_not = has_room ? "" : ui.say("lobby.no_seat")};
    if (!party_.welcome.seats.empty() && button(ui, row.cut_left(340), ui.say("lobby.add_player"), adding)) {
        name_.open("name.friend", local_player_name(app_, static_cast<int>(party_.welcome.seats.size()) + 1),
                   [this](const std::string& name) { party_.session->add_player(name); });
    }

    if (!is_owner || info.fewest_seats == info.most_seats) return;
    const int step =
        stepper(ui, row.cut_right(276).inset(8, 0).moved({-8, 0}), ui.say("lobby.seat_count", {{"n", seats()}}));
    const int wanted = std::clamp(seats() + step, std::max(info.fewest_seats, count(SeatKind::human)), info.most_seats);
    if (wanted == seats()) return;
    party_.session->resize(wanted);
    if (party_.is_local() && step > 0) party_.session->set_bot(Seat{wanted - 1}, Level::normal);
}

void Lobby::draw_invitation(Ui& ui, Rect box) {
    if (const std::string line = party_.session->invitation(); !line.empty()) return draw_table_line(ui, box, line);
    Canvas& canvas = ui.canvas;
    if (party_.is_local()) return draw_cover(canvas, panel(canvas, box), party_.welcome.game);

    const std::vector<std::string> addresses = party_.session->addresses();
    Rect inside = panel(canvas, box, ui.say("lobby.code"));
    const Rect code = inside.cut_top(68, 10);
    const std::string& room = party_.welcome.room;
    for (int i = 0; i < std::ssize(room); ++i) {
        const Rect tile = code.column(i, static_cast<int>(room.size()), 10);
        canvas.fill(tile, theme::well, 10);
        canvas.text(room.substr(i, 1), tile, {theme::huge, theme::gold, Align::centre});
    }
    const char* help = party_.table_options().is_on("private") ? "lobby.private_help"
                       : addresses.empty()                     ? "lobby.code_help"
                                                               : "lobby.address_help";
    canvas.paragraph(ui.say(help), inside.cut_top(42), quiet);
    for (std::size_t i = 0; i < std::min(most_addresses, addresses.size()); ++i) {
        canvas.text(addresses[i], inside.cut_top(21), {theme::body, i == 0 ? theme::paper : theme::mute});
    }
}

void Lobby::draw_owner_actions(Ui& ui, Rect box) {
    const int open = count(SeatKind::open);
    if (open > 0 && button(ui, box.row(0, 2, theme::gap), ui.say("lobby.fill"), {.key = Key::b})) {
        for (const Seat seat : every_seat(seats())) {
            if (party_.roster.seats[seat.index()].kind == SeatKind::open) party_.session->set_bot(seat, Level::normal);
        }
    }
    const std::string why_not = why_not_start(ui);
    const std::string label =
        !why_not.empty() ? why_not : ui.say(open > 0 ? "lobby.start_with" : "lobby.start", {{"n", seats() - open}});
    if (button(ui, box.row(1, 2, theme::gap), label, {.is_main = true, .why_not = why_not})) party_.session->start();
}

void Lobby::draw_guest_actions(Ui& ui, Rect box) {
    const bool is_ready = party_.is_ready();
    if (is_ready && button(ui, box.row(0, 2, theme::gap), ui.say("lobby.unready"), {.key = Key::r}))
        party_.session->ready(false);
    const std::string waiting = is_ready || party_.welcome.seats.empty() ? ui.say("lobby.waiting_for_start") : "";
    if (button(ui, box.row(1, 2, theme::gap), waiting.empty() ? ui.say("lobby.ready") : waiting,
               {.is_main = true, .why_not = waiting})) {
        party_.session->ready();
    }
}

int Lobby::count(SeatKind kind) const {
    return static_cast<int>(std::ranges::count(party_.roster.seats, kind, &net::Occupant::kind));
}

std::string Lobby::why_not_start(const Ui& ui) const {
    const int players = seats() - count(SeatKind::open);
    if (players < party_.game->info().fewest_seats) return ui.say("lobby.too_few");
    const Options chosen = party_.options();
    if (const Option* option = chosen.unfit_for(players)) {
        const std::string name = text::option_name(ui.words(), party_.welcome.game, *option);
        return ui.say("lobby.option_needs", {{"option", name}, {"n", option->needs_seats}});
    }
    return party_.waiting_note(ui.words());
}

}  // namespace hanpan::screens

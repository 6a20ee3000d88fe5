#include "app/screens/lobby.hpp"

#include <algorithm>

#include "app/screens/guide/guide_record.hpp"
#include "app/screens/guide/guided_screen.hpp"
#include "app/screens/guide/rules_book.hpp"
#include "app/screens/home_screen.hpp"
#include "app/screens/option_rows.hpp"
#include "app/screens/page.hpp"
#include "app/screens/server_screen.hpp"
#include "app/screens/tally.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"
#include "engine/games.hpp"

namespace hanpan::screens {

using namespace ui;
using net::SeatKind;

namespace {

constexpr TextStyle quiet{.size = theme::small, .color = theme::mute, .bold = false};

/// The game has whatever room is left.
void draw_pitch(Ui& ui, Rect box, std::string_view game) {
    Rect inside = panel(ui.canvas, box);
    const std::string pitch = ui.words().word(game, "pitch");
    const bool is_tall = box.h > 250;
    const TextStyle style{.align = is_tall ? Align::centre : Align::left, .bold = false};
    const Rect words = is_tall ? inside.cut_bottom(52, 4) : inside.cut_right(160, theme::gap);
    ui.canvas.paragraph(
        pitch, words.centred(words.w, std::min(words.h, ui.canvas.paragraph_height(pitch, words.w, style))), style);
    draw_cover(ui.canvas, inside, game);
}

}  // namespace

void Lobby::draw(Ui& ui) {
    if (guide_) return draw_guide(ui);
    name_.draw(ui, [&] {
        const auto inert = ui.inert(overlay_ != Overlay::none);
        draw_page(ui);
    });
    if (overlay_ == Overlay::controls && !controls_.draw(ui)) overlay_ = Overlay::none;
    if (overlay_ == Overlay::closing) draw_closing(ui);
}

void Lobby::draw_guide(Ui& ui) {
    guide_->draw(ui);
    if (!std::exchange(is_guide_over_, false)) return;
    party_.session->ready(false);
    put_guide_away();
    looked_up_.reset();
    ui.focus().clear();
    ui.ease_in();
    ui.keep_moving();
}

void Lobby::draw_page(Ui& ui) {
    // Escape puts the keyboard's focus away before it leads out.
    if (!ui.focus().is_on({}) && ui.pressed(Key::escape)) ui.focus().clear();
    Rect page = ui.bounds().centred(1240, 768);
    draw_heading(ui, page);
    Rect side = page.cut_right(390, theme::gap);

    const Rect games = page.cut_top(84, theme::gap);
    const int count = static_cast<int>(all_games().size());
    for (int i = 0; i < count; ++i) draw_game(ui, games.column(i, count, 10), *all_games()[i], i + 1);
    if (party_.is_local()) {
        if (!party_.roster.tally.empty()) draw_tally_panel(ui, page.cut_right(316, theme::gap), party_);
        seats_.draw(ui, page);
    } else {
        Rect middle = page.cut_right(316, theme::gap);
        seats_.draw(ui, page);
        draw_tally_panel(ui, middle.cut_top(std::min(234.0F, tally_panel_height(party_)), theme::gap), party_);
        party_.chat.dock(ui, middle, party_);
    }

    const bool has_second_action = party_.welcome.is_owner ? party_.count(SeatKind::open) > 0 : party_.is_ready();
    const Rect actions = side.cut_bottom(theme::button_height + (has_second_action ? 44 + 8 : 0), theme::gap);
    if (!party_.is_local()) draw_invitation(ui, side.cut_top(226, theme::gap));
    // From the top, so that no row moves from under the pointer when the second action comes or goes.
    draw_options(ui, side);
    is_game_new(ui) ? draw_first_time(ui, side) : draw_pitch(ui, side, party_.welcome.game);
    party_.welcome.is_owner ? draw_owner_actions(ui, actions) : draw_guest_actions(ui, actions);
}

void Lobby::draw_options(Ui& ui, Rect& side) {
    const Options options = party_.options();
    const Options table_options = party_.table_options();
    const Option& timer = net::turn_timer();
    const bool has_turns = !party_.game->is_real_time();
    // A table that others can join has it under "Table and guests".
    const bool offers_timer =
        has_turns && party_.is_local() && (party_.people_here() > 1 || table_options.number(timer.key) != timer.usual);
    const std::size_t rows = options.offered().size() + (offers_timer ? 1 : 0);
    const Rect box = side.cut_top(48 + option_row_pitch * rows, theme::gap);
    Rect inside = panel(ui.canvas, box, ui.say("lobby.options"));
    ui.keep_tips_off(box);
    draw_option_rows(ui, inside.cut_top(option_row_pitch * options.offered().size()), party_, options);
    if (offers_timer) return draw_option_row(ui, inside, party_, table_options, timer);
    if (const int value = table_options.number(timer.key); has_turns && value != timer.usual) {
        ui.canvas.text(
            ui.say("lobby.timer", {{"time", text::option_value(ui.words(), party_.welcome.game, timer, value)}}),
            box.inset(16, 12).cut_top(24), {theme::small, theme::gold, Align::right});
    }
}

void Lobby::draw_heading(Ui& ui, Rect& page) {
    Rect row = Rect(page).cut_top(48).inset(0, 2);
    row.cut_right(150, 10);
    if (!party_.is_local() && button(ui, row.cut_right(230, 10), ui.say("controls"), {.key = Key::t})) {
        overlay_ = Overlay::controls;
    }
    rules_button(ui, row.cut_right(150), app_, party_.welcome.game);
    if (draw_title(ui, page, game_name(ui, party_.welcome.game), ui.say("leave"))) {
        overlay_ = Overlay::closing;
        if (party_.cost_of_leaving(ui.words()).empty()) app_.go(home_screen(app_));
    }
    page = {page.x, page.y - 10, page.w, page.h + 10};
}

void Lobby::draw_closing(Ui& ui) {
    if (!ask_to_leave(ui, party_, [this] { app_.go(home_screen(app_)); })) overlay_ = Overlay::none;
}

void Lobby::draw_game(Ui& ui, Rect box, const Rules& game, int number) {
    const GameInfo& info = game.info();
    const std::string id(info.id);
    const bool is_picked = &game == party_.game;
    const bool may_pick = party_.welcome.is_owner;
    const Behaviour picking{.key = digit_key(number), .why_not = may_pick ? "" : ui.say("lobby.host_picks_game")};
    const Control control = ui.control(id, box, picking);
    if (control.is_pressed) party_.session->set_game(id);

    Canvas& canvas = ui.canvas;
    canvas.fill(box, is_picked || (control.is_hovered && may_pick) ? theme::panel.lighter(0.05F) : theme::panel,
                theme::radius);
    if (is_picked) canvas.outline(box, theme::gold, 2.5F, theme::radius);
    if (control.is_focused) focus_ring(canvas, box);
    Rect inside = box.inset(8);
    {
        const auto dimmed = canvas.faded(is_picked || may_pick ? 1 : 0.5F);
        draw_cover(canvas, inside.cut_left(60, 4), id);
    }
    Rect lines = inside.centred(inside.w, 52);
    Rect top = lines.cut_top(30);
    if (may_pick) lines.w -= key_cap(canvas, Rect(inside).cut_bottom(28), picking.key) + 2;
    canvas.text(game_name(ui, id), top, {theme::body, is_picked ? theme::gold : may_pick ? theme::paper : theme::mute});
    const int left_out =
        party_.count(SeatKind::human) + static_cast<int>(party_.roster.waiting.size()) - info.most_seats;
    canvas.text(
        left_out > 0 ? ui.say("lobby.take_turns", {{"most", info.most_seats}}) : text::player_range(ui.words(), info),
        lines, {.size = theme::tiny, .color = theme::mute});
}

void Lobby::draw_invitation(Ui& ui, Rect box) {
    if (const std::string line = party_.session->invitation(); !line.empty()) return draw_table_line(ui, box, line);
    Canvas& canvas = ui.canvas;
    // A guest listens too, but only to take over.
    const std::vector<std::string> addresses =
        party_.session->is_host() ? party_.session->addresses() : std::vector<std::string>();
    Rect inside = panel(canvas, box, ui.say("lobby.code"));
    const Rect code = inside.cut_top(60, 8);
    const std::string& room = party_.welcome.room;
    for (int i = 0; i < std::ssize(room); ++i) {
        const Rect tile = code.column(i, static_cast<int>(room.size()), 10);
        canvas.fill(tile, theme::well, 10);
        canvas.text(room.substr(i, 1), tile, {theme::huge, theme::gold, Align::centre});
    }
    const char* help = party_.table_options().is_on("private") ? "lobby.private_help"
                       : addresses.empty()                     ? "lobby.code_help"
                                                               : "lobby.address_help";
    inside.cut_top(canvas.paragraph(ui.say(help), inside, quiet), 4);
    for (std::size_t i = 0; i < addresses.size() && inside.h >= 21; ++i) {
        canvas.text(addresses[i], inside.cut_top(21), {theme::body, i == 0 ? theme::paper : theme::mute});
    }
}

bool Lobby::is_game_new(Ui& ui) {
    const std::pair current{party_.welcome.game, party_.welcome.match};
    if (std::exchange(looked_up_, current) != current)
        is_game_new_ = GuideRecord(app_.archive).is_new(ui, current.first);
    return is_game_new_;
}

void Lobby::draw_first_time(Ui& ui, Rect box) {
    constexpr float row_height = 44;
    constexpr float least_pitch = 90;
    const std::string& game = party_.welcome.game;
    const bool has_two_rows = box.h >= 60 + 2 * row_height + 8;
    const float height = 60 + row_height + (has_two_rows ? row_height + 8 : 0);
    if (const float spare = box.h - height - theme::gap; spare >= least_pitch)
        draw_pitch(ui, box.cut_top(spare, theme::gap), game);

    panel(ui.canvas, box);
    ui.canvas.outline(box, theme::gold.faded(0.7F), 1.5F, theme::radius);
    Rect inside = box.centred(box.w, height).inset(16, 12);
    ui.canvas.text(ui.say("home.first_time", {{"game", game_name(ui, game)}}), inside.cut_top(28, 8),
                   {theme::large, theme::gold});
    const Rect first = has_two_rows ? inside.cut_top(row_height, 8) : inside.cut_left(150, 8);
    if (button(ui, first, ui.say(has_two_rows ? "lobby.read_rules" : "rules"), {.key = Key::f1}))
        open_rules(app_, game);
    if (!button(ui, inside, ui.say(has_two_rows ? "lobby.take_guide" : "guide.offer"), {.key = Key::g})) return;
    party_.session->go_learning();
    const auto draw_chat_buttons = [this](Ui& in_guide, Rect row) {
        if (party_.can_talk()) party_.chat.draw_buttons(in_guide, row);
    };
    guide_ = guided_screen(app_, game, WaitingLobby{[this] { is_guide_over_ = true; }, draw_chat_buttons});
    ui.focus().clear();
    ui.ease_in();
    ui.keep_moving();
}

void Lobby::draw_owner_actions(Ui& ui, Rect box) {
    const int open = party_.count(SeatKind::open);
    const Rect main = box.cut_bottom(theme::button_height, 8);
    if (open > 0 && button(ui, box, ui.say("lobby.fill"), {.key = Key::b})) {
        for (const Seat seat : party_.seats()) {
            if (party_.occupant(seat).kind == SeatKind::open) party_.session->set_bot(seat, Level::normal);
        }
    }
    const std::string why_not = why_not_start(ui);
    const std::string label = !why_not.empty() ? why_not
                                               : ui.say(open > 0 ? "lobby.start_with" : "lobby.start",
                                                        {{"n", std::ssize(party_.seats()) - open}});
    if (button(ui, main, label, {.is_main = true, .why_not = why_not})) party_.session->start();
}

void Lobby::draw_guest_actions(Ui& ui, Rect box) {
    const Rect main = box.cut_bottom(theme::button_height, 8);
    const bool is_ready = party_.is_ready();
    if (is_ready && button(ui, box, ui.say("lobby.unready"), {.key = Key::r})) party_.session->ready(false);
    if (party_.people_here() == 0) {
        if (button(ui, main, joining_label(ui, party_), {.key = Key::p, .is_main = true})) party_.session->line_up();
        return;
    }
    std::string waiting;
    if (party_.welcome.seats.empty() && !party_.plays_next()) {
        waiting = ui.say("lobby.sitting_out");
    } else if (is_ready) {
        waiting = why_not_start(ui);
        if (waiting.empty()) waiting = ui.say("lobby.waiting_for_start", {{"who", text::Name{party_.roster.host}}});
    }
    if (button(ui, main, waiting.empty() ? ui.say("lobby.ready") : waiting, {.is_main = true, .why_not = waiting})) {
        party_.session->ready();
    }
}

std::string Lobby::why_not_start(const Ui& ui) const {
    const int players = static_cast<int>(party_.seats().size()) - party_.count(SeatKind::open);
    if (players < party_.game->info().fewest_seats)
        return ui.say(party_.welcome.is_owner ? "lobby.too_few" : "lobby.needs_more");
    const Options chosen = party_.options();
    if (const Option* option = chosen.unfit_for(players)) {
        const std::string name = text::option_name(ui.words(), party_.welcome.game, *option);
        return ui.say("lobby.option_needs", {{"option", name}, {"n", option->needs_seats}});
    }
    return party_.waiting_note(ui.words());
}

}  // namespace hanpan::screens

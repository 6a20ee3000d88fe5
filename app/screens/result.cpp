#include "app/screens/result.hpp"

#include <algorithm>

#include "app/games/celebration.hpp"
#include "app/screens/coach/review_page.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_line.hpp"
#include "app/screens/tally.hpp"
#include "app/text/grammar.hpp"
#include "app/text/review_talk.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float entrance_seconds = 0.35F;
constexpr float tally_height = 62;
constexpr float next_game_height = 24;
constexpr float bubbles_width = 244;
constexpr float drawer_width = 364;
/// A key that was meant for the last move must not start the next game.
constexpr double deaf_seconds = 0.8;
/// Enter is also tapped at leisure through the others' turns.
constexpr double seconds_between_taps = 1.8;
constexpr double longest_deaf_seconds = 4;

}  // namespace

Result::Result(Party& party, net::Snapshot last, std::optional<std::string> ended_by, double now,
               std::function<void(const Ui&)> leave)
    : party_(party),
      last_(std::move(last)),
      ended_by_(std::move(ended_by)),
      seats_(party.game->restore(last_.view)->seats()),
      shown_at_(now),
      pressed_at_(now),
      leave_(std::move(leave)) {}

bool Result::draw(Ui& ui, const text::Voice& voice, std::string_view note, const Review* review) {
    const double age = ui.now() - shown_at_;
    const float t = ui.animates() ? between(age, 0, entrance_seconds) : 1;
    if (t < 1) ui.keep_moving();
    ignore_leftovers(ui);

    const auto fading = ui.canvas.faded(ease_out(t));
    const bool looks_away = draw_buttons(
        ui, review != nullptr ? draw_reviewed(ui, voice, note, *review, t) : draw_brief(ui, voice, note, t));
    if (!ended_by_) games::celebrate_win(ui, last_.outcome->winners, age);
    return !looks_away;
}

// Clicks go on being leftovers until there is a pause in them, or the pointer has moved; and so does Enter, for a
// while.
void Result::ignore_leftovers(Ui& ui) {
    if (!pointer_at_first_) pointer_at_first_ = ui.pointer();
    const auto* click = ui.pending<Click>();
    const auto* press = ui.pending<KeyPress>();
    const bool is_more_of_the_same = (click && (click->at - *pointer_at_first_).length() < 8) ||
                                     (press && press->key == Key::enter && ui.now() < shown_at_ + longest_deaf_seconds);
    const bool is_left_over =
        is_more_of_the_same && ui.now() < pressed_at_ + (press ? seconds_between_taps : deaf_seconds);
    if (is_left_over) pressed_at_ = ui.now();
    if (is_left_over || ui.now() < shown_at_ + deaf_seconds) ui.pressed_anything();
}

Rect Result::draw_brief(Ui& ui, const text::Voice& voice, std::string_view note, float entrance) {
    Canvas& canvas = ui.canvas;
    const float standings = seats_ * (seats_ > 5 ? 36.0F : 50.0F);
    const float tally = has_tally() ? tally_height + theme::gap : 0;
    const float next_game = has_news_of_next_game(ui, party_) ? next_game_height : 0;
    const float emblem = seats_ > 5 ? 84 : 130;
    Rect box = dialog(ui, {760, 280 + emblem + standings + tally + next_game + (note.empty() ? 0 : 28)},
                      {ui.glide("result.drawer", chat_width() - bubbles_width), 0});
    bubbles_room_ = {box.x - chat_width() - 36, box.y, chat_width(), box.h};
    draw_emblem(canvas, box.cut_top(emblem, 4), entrance);
    canvas.text(headline(voice), box.cut_top(48), {theme::title, theme::gold, Align::centre});
    canvas.text(ending(voice), box.cut_top(30), {theme::large, theme::paper, Align::centre, false});
    if (!note.empty()) canvas.text(note, box.cut_top(28), {theme::body, theme::good, Align::centre});

    const Rect row = box.cut_bottom(44, theme::gap);
    draw_main_action(ui, box.cut_bottom(theme::button_height, theme::gap));
    if (next_game > 0) draw_next_game(ui, box.cut_bottom(next_game).moved({0, 6}), party_);
    if (has_tally()) draw_tally_strip(ui, box.cut_bottom(tally_height, theme::gap), party_);
    draw_standings(ui, box.cut_bottom(standings), voice);
    return row;
}

Rect Result::draw_reviewed(Ui& ui, const text::Voice& voice, std::string_view note, const Review& review,
                           float entrance) {
    Rect box = dialog(ui, {1232, 772}).inset(-6, -10);
    const std::string& game = party_.welcome.game;
    Rect head = box.cut_top(72, 8);
    if (has_tally()) draw_tally_strip(ui, head.cut_right(520, 20).cut_top(tally_height), party_);
    draw_emblem(ui.canvas, head.cut_left(92, 16), entrance);
    ui.canvas.text(headline(voice), head.cut_top(44), {theme::title, theme::gold});
    ui.canvas.text(note.empty() ? ending(voice) : std::string(note), head, {.size = theme::large, .bold = false});

    Rect foot = box.cut_bottom(theme::button_height, 8);
    if (has_news_of_next_game(ui, party_)) draw_next_game(ui, box.cut_bottom(next_game_height).moved({0, 4}), party_);
    // The page is full, so the chart draws aside for as long as the chat needs room.
    const auto share_chart = [&](Rect& chart) {
        bubbles_room_ = Rect(chart).cut_left(chat_width());
        chart.cut_left(ui.glide("result.bubbles", party_.chat.needs_room(ui, party_) ? chat_width() + 8 : 0));
    };
    picked_move_ = ReviewPage{ui, voice, game, last_.view, *last_.outcome, review, is_replay(), share_chart}.draw(box);
    if (is_replay()) return foot.cut_right(480);
    draw_main_action(ui, foot.cut_right(400, 8));
    return foot;
}

std::string Result::headline(const text::Voice& voice) const {
    if (!ended_by_) return text::verdict(voice, party_.welcome.game, *last_.outcome);
    return voice.say("result.ended_by", {{"who", text::Name{*ended_by_}}});
}

std::string Result::ending(const text::Voice& voice) const {
    if (ended_by_) return voice.say("table.finished_by_bots");
    return text::storyteller_of(party_.welcome.game).ending(voice, last_.view);
}

void Result::draw_emblem(Canvas& canvas, Rect box, float entrance) const {
    const auto growing = canvas.scaled(box.centre(), entrance < 1 ? overshoot(entrance) : 1);
    ended_by_ || last_.outcome->winners.empty() ? draw_cover(canvas, box, party_.welcome.game)
                                                : canvas.picture("art/trophy", box);
}

bool Result::draw_buttons(Ui& ui, Rect row) {
    if (party_.can_talk()) {
        party_.chat.draw_buttons(ui, row.cut_left(222, 8));
        party_.chat.put_bubbles_in(bubbles_room_);
    }
    const bool can_reopen = party_.welcome.is_owner && !party_.has_ended;
    const int buttons = can_reopen ? 3 : 2;
    const auto place = [&](int index) { return row.column(index, buttons, 8); };
    const bool looks = button(ui, place(0), ui.say("result.board"), {.key = Key::escape});
    if (can_reopen && button(ui, place(1), ui.say("result.lobby"), {.key = Key::b})) party_.session->reopen();
    if (button(ui, place(buttons - 1), ui.say(is_replay() ? "back" : "leave"), {.key = Key::q})) {
        leave_(ui);
    }
    return looks;
}

void Result::draw_standings(Ui& ui, Rect box, const text::Voice& voice) const {
    const text::Storyteller& storyteller = text::storyteller_of(party_.welcome.game);
    const auto has_won = [this](Seat seat) { return last_.outcome->winners.contains(seat); };

    Canvas& canvas = ui.canvas;
    for (int place = 0; const Seat seat : text::ranked(seats_, party_.welcome.game, last_.view, *last_.outcome)) {
        const Rect row = box.row(place++, seats_, 5);
        canvas.fill(row, theme::night, 10);
        if (has_won(seat)) canvas.outline(row, theme::gold, 1.5F, 10);
        Rect inside = row.inset(14, 0);
        seat_mark(canvas, seat, inside.cut_left(22, 10).centre(), 9);
        const std::string standing = storyteller.standing(voice, last_.view, seat);
        inside.w -= canvas.text(standing, Rect(inside).cut_right(320), {theme::body, theme::mute, Align::right}) + 12;
        canvas.text(text::name_with_kind(voice, party_.roster, seat), inside);
    }
}

float Result::chat_width() const {
    return party_.chat.is_drawer_open() ? drawer_width : bubbles_width;
}

bool Result::has_tally() const {
    const net::Roster& roster = party_.roster;
    return !is_replay() && !roster.tally.empty() && (roster.tally.front().wins > 0 || !roster.waiting.empty());
}

void Result::draw_main_action(Ui& ui, Rect box) {
    if (is_replay()) return;
    const bool has_a_say = party_.welcome.is_owner || party_.plays_next();
    if (!party_.has_ended && !has_a_say && party_.people_here() == 0) {
        if (button(ui, box, ui.say("result.join_in"), {.is_main = true})) party_.session->line_up();
        return;
    }
    std::string why_not;
    if (party_.has_ended) {
        why_not = ui.say("result.closed");
    } else if (!has_a_say) {
        why_not = ui.say("result.sitting_out");
    } else if (party_.is_ready()) {
        why_not = party_.waiting_note(ui.words());
    }
    const std::vector<std::string> eager = party_.others(true);
    const char* key = eager.empty() ? "result.rematch" : eager.size() == 1 ? "result.accept" : "result.accept_many";
    const bool plays_on = party_.roster.waiting.empty() || party_.plays_next();
    if (!text::sitting_out(party_.roster).empty()) key = "result.next_game";
    if (!plays_on) key = "result.make_room";
    const std::string offer = ui.say(key, {{"who", text::Name{text::listed(eager)}}, {"n", eager.size()}});
    const std::string& label = why_not.empty() ? offer : why_not;
    if (button(ui, box, label, {.is_main = true, .why_not = why_not})) party_.session->ready();
}

}  // namespace hanpan::screens

#include "app/screens/table_frame.hpp"

#include <algorithm>

#include "app/screens/coach/live_coach.hpp"
#include "app/screens/guide/guide_record.hpp"
#include "app/screens/guide/rules_book.hpp"
#include "app/screens/party_line.hpp"
#include "app/screens/question.hpp"
#include "app/screens/settings_screen.hpp"
#include "app/text/review_talk.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

/// How many moves may wait before the window hurries, and before it skips.
struct Backlog {
    std::size_t easy;
    std::size_t longest;
};
/// A round of the other players' turns is watched at its own speed.
constexpr Backlog players_backlog{8, 32};
/// Nobody waits for a spectator, who would fall ever further behind players that skip.
constexpr Backlog spectators_backlog{0, 4};
/// Enough to fill the story's panel.
constexpr std::size_t retold_moves = 40;

}  // namespace

TableFrame::TableFrame(App& app, Party& party, std::function<void()> leave, std::shared_ptr<Chronicle> chronicle)
    : app_(app),
      party_(party),
      leave_(std::move(leave)),
      names_(text::seat_names(text::Catalogue::of(app.settings.language()), party.roster)),
      story_(text::storyteller_of(party.welcome.game)),
      chronicle_(chronicle ? std::move(chronicle) : std::make_shared<Chronicle>(party.welcome.game, app.wake)),
      view_(games::view_of(party.welcome.game)(*this)) {}

void TableFrame::queue(net::Snapshot snapshot, bool is_arrival) {
    if (!is_replay() && chronicle_->is_kept())
        chronicle_->add(snapshot, text::saved_copy(app_.archive, party_.welcome));
    if (!is_replay() && !ended_by_ && text::is_finished_by_bots(party_.roster)) ended_by_ = party_.roster.host;
    if (is_arrival) arrived_at_ = snapshot.version;
    waiting_.push_back(std::move(snapshot));
}

void TableFrame::retell(const net::SavedGame& game, std::size_t states) {
    const std::size_t first = states - std::min(states, retold_moves);
    for (std::size_t state = first; state < states; ++state) {
        const net::Snapshot snapshot = game.snapshot(state);
        if (state == first && state > 0) told_ = snapshot;
        turn_story_to(snapshot);
        for (const json::Value& event : snapshot.events.items()) tell(event);
    }
}

void TableFrame::turn_story_to(const net::Snapshot& snapshot) {
    if (party_.game->is_real_time()) return;
    const bool is_arrival = snapshot.version == arrived_at_;
    for (const text::Remark& remark : text::remarks_before(voice(), party_.welcome.game, told_, snapshot, is_arrival))
        story_.add(voice().say, remark);
    told_ = snapshot;
}

void TableFrame::draw(Ui& ui) {
    text::follow_names(names_, ui.words(), party_.roster);
    const auto names = ui.canvas.naming(text::everyone_named(party_.roster));
    rules_key(ui, app_, party_.welcome.game);
    if (overlay_ == Overlay::none && playback_.is_busy() && ui.pressed(Key::escape)) open_menu();
    hold_timer(ui.is_inert() || overlay_ != Overlay::none);
    play(ui);
    hint_ = has_coach() && !is_watching() ? view_->hint() : std::nullopt;
    {
        const auto inert = ui.inert(overlay_ != Overlay::none);
        view_->draw(ui);
        if (ui.pressed(Key::escape)) open_menu();
    }
    switch (overlay_) {
    case Overlay::none: break;
    case Overlay::controls:
        if (!controls_.draw(ui)) overlay_ = Overlay::none;
        break;
    case Overlay::menu: draw_menu(ui); break;
    case Overlay::leaving:
        if (!ask_to_leave(ui, party_, leave_)) overlay_ = result_ ? Overlay::result : Overlay::none;
        break;
    case Overlay::finishing: ask_to_finish(ui); break;
    case Overlay::result:
        if (!result_->draw(ui, voice(), view_->result_note(), chronicle_->review())) overlay_ = Overlay::none;
        break;
    }
}

void TableFrame::draw_story(Ui& ui, Rect box, std::string_view heading) {
    story_box_ = box;
    if (are_only_bots_left()) {
        const Rect row = box.cut_bottom(44, theme::gap);
        // A round in real time is cut short, and a revive may yet come, so that is nobody's main action.
        const bool is_round = party_.game->is_real_time();
        if (button(ui, row, ui.say(is_round ? "table.end_round" : "table.skip_to_end"),
                   {.key = is_round ? Key::e : Key::none, .is_main = !is_round})) {
            party_.session->finish();
            skips_to_end_ = true;
        }
    }
    if (has_coach() && chronicle_->is_kept()) draw_live_chance(ui, box, *this, chronicle_->review(), seen_version_);
    Rect inside = panel(ui.canvas, box);
    if (is_seatless(party_)) draw_place_in_line(ui, inside.cut_top(30, 8).inset(-4, 0), party_);
    Rect top = inside.cut_top(28, 10);
    const Rect corner = top.cut_right(100, 6).moved({4, 0});
    const char* label = result_ ? "table.result" : is_replay() ? "back" : "table.menu";
    // The key is only shown here, since the view has the first claim to it.
    if (button(ui, corner, ui.say(label), {.key = Key::escape, .leaves_key = true})) open_menu();
    if (shown_.time_left && !is_replay()) {
        draw_timer(ui, hint_ ? inside.cut_top(26, 6) : top);
    } else if (!hint_) {
        ui.canvas.text(heading.empty() ? ui.say("table.story") : heading, top, {theme::small, theme::mute});
    }
    // Beside many buttons, the last move and the coach's words have the first claim to what room there is.
    const bool has_room = inside.h >= (!party_.can_talk() ? 200 : hint_ && !hint_->words.empty() ? 130 : 80);
    const Rect row = Rect(inside).cut_bottom(32).inset(-4, 0).moved({0, 2});
    if (has_room && !is_replay()) {
        inside.cut_bottom(row.h, 6);
        draw_foot(ui, row);
    } else if (party_.can_talk()) {
        party_.chat.stand_at(row);
    }
    if (hint_ && draw_hint(ui, top, inside, *hint_)) view_->ask_for_hint();
    inside.h -= party_.chat.keep_clear(ui, {box.x, box.y, box.w, inside.y - box.y - 6}, party_);
    story_.draw(ui, inside, voice());
}

void TableFrame::draw_foot(Ui& ui, Rect row) {
    if (!party_.can_talk()) return rules_button(ui, row, app_, party_.welcome.game);
    const Rect rules = row.cut_left(row.h, 6);
    if (button(ui, rules, "?")) open_rules(app_, party_.welcome.game);
    if (ui.is_pointing_at(rules)) ui.tip(rules, ui.say("rules") + " · " + std::string(key_name(Key::f1)));
    party_.chat.draw_buttons(ui, row);
}

void TableFrame::play(Ui& ui) {
    const auto past = [this](std::size_t moves) { return std::max(waiting_.size(), moves) - moves; };
    const Backlog backlog =
        is_watching() && !is_replay() && !party_.game->is_real_time() ? spectators_backlog : players_backlog;
    const auto* click = ui.pending<Click>();
    const auto* press = ui.pending<KeyPress>();
    const bool is_for_story =
        (click && story_box_.contains(click->at)) || (press && press->key == Key::enter && are_only_bots_left());
    const auto missed = static_cast<std::size_t>(std::ranges::count(waiting_, true, &net::Snapshot::is_missed));
    const std::size_t overdue = ended_by_ || skips_to_end_
                                    ? waiting_.size() + 1
                                    : std::max(past(backlog.longest), missed + (shown_.is_missed ? 1 : 0));
    const Playback::Pace pace{.hurry = 1 + static_cast<float>(past(backlog.easy)) / 4,
                              .overdue = overdue,
                              .hears_keys = overlay_ == Overlay::none && !is_for_story};
    playback_.play(ui, pace, [&](games::Stage& stage) {
        if (waiting_.empty()) return false;
        shown_ = std::move(waiting_.front());
        waiting_.pop_front();
        turn_story_to(shown_);
        if (shown_.timed_out && is_mine(*shown_.timed_out) && !shown_.is_missed)
            ui.toast(ui.say("table.timed_out", {{"who", name(*shown_.timed_out)}}));
        view_->present(shown_, stage);
        stage.then([this] { seen_version_ = shown_.version; });
        return true;
    });

    if (playback_.is_busy()) {
        ui.keep_moving();
    } else if (shown_.outcome && !result_ && chronicle_->catch_up()) {
        finish(ui);
    }
}

void TableFrame::finish(Ui& ui) {
    result_.emplace(party_, shown_, ended_by_, ui.now(), [this](const Ui& pressed_in) { leave(pressed_in); });
    overlay_ = Overlay::result;
    ui.focus().clear();
    if (ended_by_) return;
    const Seats& winners = shown_.outcome->winners;
    const bool has_won = std::ranges::any_of(winners, [this](Seat seat) { return is_mine(seat); });
    ui.play(has_won || is_watching() ? Sound::win : Sound::lose);
    if (!is_watching()) GuideRecord(app_.archive).meet(ui, party_.welcome.game);
}

void TableFrame::open_menu() {
    if (is_replay() && !result_) return leave_();
    overlay_ = result_ ? Overlay::result : Overlay::menu;
}

void TableFrame::draw_timer(Ui& ui, Rect box) const {
    const std::chrono::duration<double> left = shown_.arrived + *shown_.time_left - std::chrono::steady_clock::now();
    const int seconds = std::max(0, static_cast<int>(std::ceil(left.count())));
    if (seconds > 0) ui.wake_at(ui.now() + left.count() - (seconds - 1));
    const bool is_for_me = !shown_.offers.empty();
    const Color color = is_for_me ? theme::ink : theme::gold;
    const Color urgency = seconds <= 5 ? theme::bad : theme::gold;
    ui.canvas.fill(box.inset(-4, 0), is_for_me ? urgency : theme::well, 8);
    const Vec2 dial = box.cut_left(22, 6).centre();
    ui.canvas.ring(dial, 8, 2, color);
    ui.canvas.path({dial + Vec2{0, -5}, dial, dial + Vec2{4, 2}}, 2, color);
    ui.canvas.text(ui.say("table.time_left", {{"n", seconds}}), box, {theme::body, color});
}

/// At one computer, nobody loses a turn while the menu or the rules are open.
void TableFrame::hold_timer(bool is_covered) {
    if (is_replay() || !party_.is_local() || party_.roster.phase != net::TablePhase::playing) return;
    const bool holds = is_covered && (is_timer_held_ || shown_.time_left);
    if (std::exchange(is_timer_held_, holds) != holds) party_.session->pause(holds);
}

bool TableFrame::may_finish() const {
    return party_.welcome.is_owner && party_.roster.phase == net::TablePhase::playing;
}

bool TableFrame::are_only_bots_left() const {
    const auto is_person_in = [this](Seat seat) {
        return party_.occupant(seat).kind == net::SeatKind::human && !view_->is_out(seat);
    };
    return may_finish() && !is_watching() && std::ranges::none_of(party_.seats(), is_person_in);
}

void TableFrame::ask_to_finish(Ui& ui) {
    const char* cost = party_.game->is_real_time() ? "table.finish_round_cost" : "table.finish_cost";
    const Question question{ui.say("table.finish_question"), ui.say(cost), ui.say("table.resume"),
                            ui.say("table.finish"), Key::y};
    const Question::Answer answer = question.draw(ui);
    if (answer == Question::Answer::other) party_.session->finish();
    if (answer != Question::Answer::none) overlay_ = Overlay::none;
}

void TableFrame::draw_menu(Ui& ui) {
    const int rows = 7 + (party_.is_local() ? 0 : 1) + (is_seatless(party_) ? 1 : 0) + (may_finish() ? 1 : 0);
    Rect box = dialog(ui, {420, 96 + rows * (theme::button_height + theme::gap)});
    Rect top = box.cut_top(36, 16);
    if (!party_.is_local()) {
        ui.canvas.text(ui.say("table.code", {{"code", party_.welcome.room}}), top.cut_right(190),
                       {theme::body, theme::gold, Align::right});
    }
    ui.canvas.text(ui.say("table.menu"), top, {theme::heading});
    const auto row = [&] { return box.cut_top(theme::button_height, theme::gap); };
    if (is_seatless(party_)) line_button(ui, row(), party_, Key::p);
    rules_button(ui, row(), app_, party_.welcome.game);
    language_button(ui, row(), app_.settings);
    animation_switch(ui, row(), app_.settings);
    sound_switch(ui, row(), app_.settings);
    if (button(ui, row(), ui.say("settings"), {.key = Key::s})) open_settings(app_);
    if (!party_.is_local() && button(ui, row(), ui.say("controls"), {.key = Key::t})) overlay_ = Overlay::controls;
    if (may_finish() && button(ui, row(), ui.say("table.finish_uncounted"), {.key = Key::e}))
        overlay_ = Overlay::finishing;
    if (button(ui, row(), ui.say("table.leave"), {.key = Key::q})) leave(ui);
    const char* resume = is_watching() ? "table.keep_watching" : "table.resume";
    if (button(ui, row(), ui.say(resume), {.key = Key::escape, .is_main = true})) overlay_ = Overlay::none;
}

void TableFrame::leave(const Ui& ui) {
    overlay_ = Overlay::leaving;
    if (party_.cost_of_leaving(ui.words()).empty()) leave_();
}

}  // namespace hanpan::screens

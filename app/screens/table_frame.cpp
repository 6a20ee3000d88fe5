#include "app/screens/table_frame.hpp"

#include <algorithm>

#include "app/screens/settings_screen.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

/// A round of the other players' turns is watched at its own speed. A window further behind hurries, and then skips.
constexpr std::size_t easy_backlog = 8;
constexpr std::size_t longest_backlog = 32;
/// A late frame does not swallow more of a motion than this.
constexpr double longest_frame = 0.1;

}  // namespace

TableFrame::TableFrame(App& app, Party& party, std::function<void()> leave)
    : app_(app),
      party_(party),
      leave_(std::move(leave)),
      names_(text::seat_names(text::Catalogue::of(app.settings.language()), party.roster)),
      story_(text::storyteller_of(party.welcome.game)),
      view_(games::view_of(party.welcome.game)(*this)) {}

void TableFrame::draw(Ui& ui) {
    names_ = text::seat_names(ui.words(), party_.roster);
    play(ui);
    {
        const auto inert = ui.inert(overlay_ != Overlay::none);
        view_->draw(ui);
        if (ui.pressed(Key::escape)) open_menu();
    }
    switch (overlay_) {
    case Overlay::none: draw_absence(ui); break;
    case Overlay::menu: draw_menu(ui); break;
    case Overlay::leaving: draw_leaving(ui); break;
    case Overlay::result:
        if (!result_->draw(ui, voice(), view_->result_note())) overlay_ = Overlay::none;
        break;
    }
}

void TableFrame::draw_story(Ui& ui, Rect box, std::string_view heading) {
    Rect inside = panel(ui.canvas, box);
    Rect top = inside.cut_top(28, 10);
    const Rect corner = top.cut_right(100, 6).moved({4, 0});
    // The key is only shown here, since the view has the first claim to it.
    if (button(ui, corner,
               ui.say(is_replay() ? "back"
                      : result_   ? "table.result"
                                  : "table.menu"),
               {.key = Key::escape, .leaves_key = true}))
        open_menu();
    ui.canvas.text(heading.empty() ? ui.say("table.story") : heading, top, {theme::small, theme::mute});
    story_.draw(ui, inside, voice());
}

void TableFrame::play(Ui& ui) {
    const bool skips = !ui.animates() || (overlay_ == Overlay::none && stage_.is_busy() && ui.pressed_anything());
    const float hurry = 1 + static_cast<float>(std::max(waiting_.size(), easy_backlog) - easy_backlog) / 4;
    const double seconds = std::min(ui.now() - std::exchange(played_until_, ui.now()), longest_frame);
    if (stage_.is_busy()) stage_.advance(seconds * hurry);

    while (true) {
        if (skips || waiting_.size() > longest_backlog) stage_.skip();
        if (stage_.is_busy() || waiting_.empty()) break;
        shown_ = std::move(waiting_.front());
        waiting_.pop_front();
        view_->present(shown_, stage_);
        stage_.advance(0);
    }

    for (const Cue cue : stage_.take_cues()) ui.play(cue);
    if (stage_.is_busy()) {
        ui.keep_moving();
    } else if (shown_.outcome && !result_ && !is_replay()) {
        finish(ui);
    }
}

void TableFrame::finish(Ui& ui) {
    result_.emplace(app_, party_, shown_, ui.now());
    overlay_ = Overlay::result;
    ui.focus().clear();
    const Seats& winners = shown_.outcome->winners;
    const bool has_won = std::ranges::any_of(winners, [this](Seat seat) { return is_mine(seat); });
    ui.play(has_won || is_watching() ? Sound::win : Sound::lose);
}

void TableFrame::open_menu() {
    if (is_replay()) return leave_();
    overlay_ = result_ ? Overlay::result : Overlay::menu;
}

void TableFrame::draw_absence(Ui& ui) const {
    const auto& seats = party_.roster.seats;
    const auto absent = std::ranges::find_if(
        seats, [](const net::Occupant& occupant) { return occupant.kind == net::SeatKind::human && !occupant.online; });
    if (absent == seats.end() || party_.roster.phase != net::TablePhase::playing) return;

    const std::string note = ui.say("table.lost_link", {{"who", text::Name{absent->name}}});
    const TextStyle style{theme::body, theme::ink, Align::centre};
    const Rect box =
        Rect::around({games::Frame(ui.bounds()).board.centre().x, 132}, ui.canvas.text_width(note, style) + 40, 38);
    ui.canvas.fill(box, theme::bad, 19);
    ui.canvas.text(note, box, style);
}

void TableFrame::draw_menu(Ui& ui) {
    Rect box = dialog(ui, {420, 428});
    Rect top = box.cut_top(36, 16);
    if (!party_.is_local) {
        ui.canvas.text(ui.say("table.code", {{"code", party_.welcome.room}}), top.cut_right(190),
                       {theme::body, theme::gold, Align::right});
    }
    ui.canvas.text(ui.say("table.menu"), top, {theme::heading});
    const auto row = [&] { return box.cut_top(theme::button_height, theme::gap); };
    language_button(ui, row(), app_.settings);
    animation_switch(ui, row(), app_.settings);
    sound_switch(ui, row(), app_.settings);
    if (button(ui, row(), ui.say("table.leave"), {.key = Key::q})) overlay_ = Overlay::leaving;
    if (button(ui, row(), ui.say("table.resume"), {.key = Key::escape, .is_main = true})) overlay_ = Overlay::none;
}

void TableFrame::draw_leaving(Ui& ui) {
    Rect box = dialog(ui, {540, 236});
    ui.canvas.text(ui.say("table.leave_question"), box.cut_top(36, 10), {theme::heading});
    const Rect row = box.cut_bottom(theme::button_height, theme::gap);
    const char* cost = party_.is_local ? "local" : party_.is_host ? "host" : is_watching() ? "spectator" : "guest";
    ui.canvas.paragraph(ui.words().word("table.leave_cost", cost), box, {.size = theme::large, .bold = false});
    if (button(ui, row.column(0, 2, theme::gap), ui.say("leave"), {.key = Key::y})) leave_();
    if (button(ui, row.column(1, 2, theme::gap), ui.say("table.resume"), {.key = Key::escape, .is_main = true})) {
        overlay_ = Overlay::none;
    }
}

}  // namespace hanpan::screens

#include "app/screens/result.hpp"

#include <algorithm>

#include "app/screens/home_screen.hpp"
#include "app/screens/page.hpp"
#include "app/text/grammar.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float entrance_seconds = 0.35F;
/// A key that was meant for the last move must not start the next game.
constexpr double deaf_seconds = 0.8;

}  // namespace

Result::Result(App& app, Party& party, net::Snapshot last, double now)
    : app_(app),
      party_(party),
      last_(std::move(last)),
      seats_(party.game->restore(last_.view)->seats()),
      shown_at_(now) {}

bool Result::draw(Ui& ui, const text::Voice& voice, std::string_view note) {
    const double age = ui.now() - shown_at_;
    const float t = ui.animates() ? between(age, 0, entrance_seconds) : 1;
    if (t < 1) ui.keep_moving();
    if (age < deaf_seconds) ui.pressed_anything();

    Canvas& canvas = ui.canvas;
    const auto fading = canvas.faded(ease_out(t));
    const float standings = seats_ * (seats_ > 5 ? 36.0F : 50.0F);
    Rect box = dialog(ui, {640, 410 + standings + (note.empty() ? 0 : 28)});
    const std::string& game = party_.welcome.game;
    {
        const Rect picture = box.cut_top(130, 4);
        const auto growing = canvas.scaled(picture.centre(), t < 1 ? overshoot(t) : 1);
        last_.outcome->winners.empty() ? draw_cover(canvas, picture, game) : canvas.picture("art/trophy", picture);
    }
    canvas.text(text::verdict(voice, game, *last_.outcome), box.cut_top(48),
                {theme::title, theme::gold, Align::centre});
    canvas.text(text::storyteller_of(game).ending(voice, last_.view), box.cut_top(30),
                {theme::large, theme::paper, Align::centre, false});
    if (!note.empty()) canvas.text(note, box.cut_top(28), {theme::body, theme::good, Align::centre});

    const Rect row = box.cut_bottom(44, theme::gap);
    draw_main_action(ui, box.cut_bottom(theme::button_height, theme::gap));
    draw_standings(ui, box.cut_bottom(standings), voice);

    const bool can_reopen = party_.welcome.is_owner && !party_.has_ended;
    const int buttons = can_reopen ? 3 : 2;
    const bool looks = button(ui, row.column(0, buttons, theme::gap), ui.say("result.board"), {.key = Key::escape});
    if (can_reopen && button(ui, row.column(1, buttons, theme::gap), ui.say("result.lobby"), {.key = Key::b}))
        party_.session->reopen();
    if (button(ui, row.column(buttons - 1, buttons, theme::gap), ui.say("leave"), {.key = Key::q}))
        app_.go(home_screen(app_));
    return !looks;
}

void Result::draw_standings(Ui& ui, Rect box, const text::Voice& voice) const {
    const text::Storyteller& storyteller = text::storyteller_of(party_.welcome.game);
    const auto has_won = [this](Seat seat) { return last_.outcome->winners.contains(seat); };
    std::vector<Seat> order(every_seat(seats_).begin(), every_seat(seats_).end());
    std::ranges::sort(order, {}, [&](Seat seat) { return std::pair(!has_won(seat), seat); });

    Canvas& canvas = ui.canvas;
    int place = 0;
    for (const Seat seat : order) {
        const Rect row = box.row(place++, seats_, 5);
        canvas.fill(row, theme::night, 10);
        if (has_won(seat)) canvas.outline(row, theme::gold, 1.5F, 10);
        Rect inside = row.inset(14, 0);
        seat_mark(canvas, seat, inside.cut_left(22, 10).centre(), 9);
        const std::string standing = storyteller.standing(voice, last_.view, seat);
        inside.w -= canvas.text(standing, Rect(inside).cut_right(320), {theme::body, theme::mute, Align::right}) + 12;
        canvas.text(voice.name(seat).text, inside);
    }
}

void Result::draw_main_action(Ui& ui, Rect box) {
    const bool only_watches = party_.welcome.seats.empty() && !party_.welcome.is_owner;
    std::string why_not;
    if (party_.has_ended) {
        why_not = ui.say("result.closed");
    } else if (only_watches) {
        why_not = ui.say("result.watching");
    } else if (party_.is_ready()) {
        why_not = party_.waiting_note(ui.words());
    }
    const text::Name eager{text::listed(party_.others(true))};
    const std::string offer = ui.say(eager.text.empty() ? "result.rematch" : "result.accept", {{"who", eager}});
    const std::string& label = why_not.empty() ? offer : why_not;
    if (button(ui, box, label, {.is_main = true, .why_not = why_not})) party_.session->ready();
}

}  // namespace hanpan::screens

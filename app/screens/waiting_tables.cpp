#include "app/screens/waiting_tables.hpp"

#include "app/screens/join_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_screen.hpp"
#include "app/text/grammar.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr int places = 3;

/// A whole card that can be pressed, with the game's picture, and at its foot what pressing it does.
struct Card {
    bool is_pressed;
    Rect words;
};

Card draw_card(Ui& ui, Rect box, std::string_view game, std::string_view action, Key key) {
    const Control control = ui.control(id_at(box), box, {.key = key});
    ui.canvas.fill(box, control.is_hovered ? theme::raised.lighter(0.1F) : theme::raised, theme::radius);
    ui.canvas.outline(box, theme::good, 1.5F, theme::radius);
    if (control.is_focused) focus_ring(ui.canvas, box);
    Rect inside = box.inset(10, 8);
    draw_cover(ui.canvas, inside.cut_left(76, 10), game);
    Rect foot = inside.cut_bottom(28);
    foot.w -= key_cap(ui.canvas, foot, control.takes_enter ? Key::enter : key);
    ui.canvas.text(action, foot, {theme::small, theme::good});
    return {control.is_pressed, inside};
}

/// As many as can be written at full size, and at least one.
std::string names_that_fit(Ui& ui, std::vector<std::string> names, float width, const TextStyle& style) {
    std::string line = text::listed(names);
    for (int more = 1; names.size() > 1 && ui.canvas.text_width(line, style) > width; ++more) {
        names.pop_back();
        line = ui.say("home.and_more", {{"names", text::listed(names)}, {"n", more}});
    }
    return line;
}

}  // namespace

WaitingTables::WaitingTables(App& app)
    : app_(app),
      unfinished_(latest_unfinished(net::Archive(app.archive))),
      own_seats_(app.archive),
      finder_(app.wake, app.listen.bind) {}

void WaitingTables::draw(Ui& ui, Rect box) {
    Rect inside = panel(ui.canvas, box, ui.say("home.waiting"));
    std::vector<net::FoundTable> tables = nearby_tables(finder_);
    // Continuing leads back to one's own seat there, so that table needs no second card.
    const bool is_still_on = 0 < std::erase_if(tables, [&](const net::FoundTable& table) {
                                 return !unfinished_.empty() &&
                                        unfinished_[0].summary()->heading.table == table.table &&
                                        own_seats_.has_one_at(table);
                             });
    // One place is kept for a friend's table, and an older game gives way to a second.
    const int first = std::min(static_cast<int>(unfinished_.size()), tables.size() > 1 ? 1 : places - 1);
    const int shown = std::min(static_cast<int>(tables.size()), places - first);
    const int more = static_cast<int>(tables.size()) - shown;

    Rect last = inside.cut_right(220, theme::gap);
    if (button(ui, last.cut_top(theme::button_height, 8), ui.say("home.join"), {.key = Key::j}))
        app_.go(join_screen(app_));
    ui.canvas.paragraph(more > 0 ? ui.say("home.more_tables", {{"n", more}}) : ui.say("home.about.join"),
                        last.inset(4, 0), {theme::small, more > 0 ? theme::gold : theme::mute, Align::left, false});

    const auto place = [&](int index) { return inside.column(index, places, theme::gap); };
    for (int i = 0; i < first; ++i) draw_unfinished(ui, place(i), unfinished_[i], i == 0, i == 0 && is_still_on);
    for (int i = 0; i < shown; ++i) draw_friend(ui, place(first + i), tables[i], i == 0);
    if (tables.empty()) {
        inside.cut_left(place(first).x - inside.x);
        ui.canvas.fill(inside, theme::well, theme::radius);
        const std::string words = ui.say(is_still_on ? "home.no_other_tables" : "home.no_tables");
        const TextStyle style{theme::body, theme::mute, Align::centre, false};
        const float width = inside.w - 32;
        ui.canvas.paragraph(words, inside.centred(width, ui.canvas.paragraph_height(words, width, style)), style);
    }
}

void WaitingTables::draw_unfinished(Ui& ui, Rect box, const SavedEntry& game, bool is_first, bool is_still_on) {
    const net::Summary& summary = *game.summary();
    const std::string action =
        is_still_on ? ui.say("home.still_on") : ui.say("history.continue") + " · " + game.when(ui.words());
    auto [is_pressed, words] = draw_card(ui, box, summary.heading.game, action, is_first ? Key::c : Key::none);
    ui.canvas.text(game_name(ui, summary.heading.game), words.cut_top(28), {theme::large});
    const auto names = ui.canvas.naming(game.names(ui.words()));
    const TextStyle style{theme::small, theme::mute};
    ui.canvas.text(names_that_fit(ui, game.names(ui.words()), words.w, style), words.cut_top(22), style);
    if (is_pressed) continue_saved(ui, app_, game.file());
}

void WaitingTables::draw_friend(Ui& ui, Rect box, const net::FoundTable& table, bool is_first) {
    const std::string action = offer_at(ui, table, own_seats_);
    const auto [is_pressed, words] = draw_card(ui, box, table.game, action, is_first ? Key::f : Key::none);
    describe_table(ui, words, table);
    if (is_pressed) app_.go(guest_screen(app_, visit_to(table)));
}

}  // namespace hanpan::screens

#include "app/games/dodge/scoreboard.hpp"

#include "app/games/dodge/item_art.hpp"
#include "app/games/dodge/story.hpp"
#include "app/games/dodge/volley_art.hpp"
#include "app/text/grammar.hpp"
#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::dodge {
namespace {

using namespace ui;

constexpr float row_height = 28;
constexpr float padding = 12;

/// A panel for that many rows. Returns the room for them.
Rect rows_panel(Canvas& canvas, Rect box) {
    canvas.fill(box, theme::panel, theme::radius);
    return box.inset(padding + 2, padding);
}

/// Whether everyone at this computer is down.
bool is_waiting(const State& state, const games::Table& table) {
    const auto is_down = [&](Seat seat) { return state.players.has(seat) && state.players[seat].is_down(); };
    return !table.is_watching() && std::ranges::all_of(table.welcome().seats, is_down);
}

/// For those who are down, what they wait for takes the room of every timer but the revive's. While the professor
/// perches in the strip, all is said in brief, at the end that he is far from.
void draw_timers(const Field& field, const games::Table& table, Rect strip) {
    const State& state = field.state;
    const text::Catalogue& say = table.voice().say;
    const bool waits = is_waiting(state, table);
    const std::optional<float> professor = professors_place(state);
    struct Timer {
        ItemKind kind;
        float left;
        std::string label;
    };
    std::vector<Timer> timers;
    const auto add = [&](ItemKind kind, Tick time, Tick until) {
        if (until <= state.tick || (waits && kind != ItemKind::revive)) return;
        const int whole_seconds = (until - state.tick + ticks_per_second - 1) / ticks_per_second;
        timers.push_back(
            {kind, field.left_of(time, until),
             professor ? std::to_string(whole_seconds) : say.word("dodge.timer", kind, {{"n", whole_seconds}})});
    };
    if (!state.blast || state.shield_until > state.blast->tick) add(ItemKind::shield, shield_time, state.shield_until);
    add(ItemKind::slow, slow_time, state.slow_until);
    const auto revive = std::ranges::find(state.items, ItemKind::revive, &Item::kind);
    if (state.next_revive && revive == state.items.end())
        add(ItemKind::revive, revive_wait, *state.next_revive + notice);

    const float width = professor ? 68 : 192;
    constexpr TextStyle note_style{theme::body, theme::good, Align::centre};
    const std::string note = waits ? say(professor ? "dodge.waiting.brief" : "dodge.waiting") : "";
    const float note_width = waits ? field.canvas.text_width(note, note_style) + 40 : 0;
    Rect row = strip.centred(note_width + (width + 8) * timers.size() - 8, 36);
    if (professor) row.x = *professor < 0.5F ? strip.right() - row.w : strip.x;
    if (waits) {
        const Rect chip = row.cut_left(note_width - 8, 8);
        field.canvas.fill(chip, theme::panel, 18);
        field.canvas.outline(chip, theme::good, 1.5F, 18);
        field.canvas.text(note, chip, note_style);
    }
    for (const Timer& timer : timers) {
        Rect chip = row.cut_left(width, 8);
        field.canvas.fill(chip, theme::panel, 18);
        draw_item(field.canvas, timer.kind, chip.cut_left(38, 2).centre(), 13, timer.left);
        field.canvas.text(timer.label, chip.inset(4, 0), {theme::small, color_of(timer.kind)});
    }
}

/// It covers none of the field, so that everyone can see where they will be when the round goes on.
void draw_pause(Canvas& canvas, const games::Table& table, Rect strip) {
    const bool is_alone = std::ranges::count(table.roster().seats, net::SeatKind::human, &net::Occupant::kind) <= 1;
    const std::string_view mine = is_alone ? "dodge.paused.alone" : "dodge.paused.mine";
    const std::string note = table.voice().say(table.welcome().is_owner ? mine : "dodge.paused.theirs",
                                               {{"who", text::Name{table.roster().host}}});
    const TextStyle style{theme::large, theme::ink, Align::centre};
    const Rect chip = strip.centred(std::min(strip.w, canvas.text_width(note, style) + 48), 36);
    canvas.fill(chip, theme::gold, 18);
    canvas.text(note, chip.inset(12, 0), style);
}

Rect draw_banner(const Field& field, std::string_view title, std::string_view detail) {
    const Rect line = Rect::around(field.box.at(0.5F, 0.2F), field.box.w - 40, 60);
    const float width =
        std::max(field.canvas.text(title, line, {theme::huge, theme::paper, Align::centre}),
                 field.canvas.text(detail, line.moved({0, 48}), {theme::large, theme::gold, Align::centre}));
    return line.centred(width, 92).moved({0, 16});
}

}  // namespace

void draw_status(const Field& field, games::Table& table, Rect strip) {
    const text::Catalogue& say = table.voice().say;
    const State& state = field.state;
    field.canvas.text(stopwatch(state.survived()), strip.cut_left(150).inset(4, 0), {theme::title});
    Rect wave = strip.cut_right(150).cut_right(110).inset(4, 4);
    Rect bar = wave.cut_bottom(4, 2);
    field.canvas.text(say("dodge.wave", {{"n", state.wave}}), wave, {theme::large, theme::paper, Align::right});
    field.canvas.fill(bar, theme::raised, 2);
    bar.w *= 1 - field.left_of(wave_time, state.next_wave);
    if (bar.w > bar.h) field.canvas.fill(bar, state.has_boss() ? theme::bad : theme::gold, 2);
    if (state.is_over()) return;
    // A guide stops the round to speak, which is nobody's pause.
    const bool is_paused = table.roster().paused && table.session() != nullptr;
    is_paused ? draw_pause(field.canvas, table, strip) : draw_timers(field, table, strip);
}

std::vector<Rect> draw_headline(const Field& field, const games::Table& table) {
    const State& state = field.state;
    const text::Catalogue& say = table.voice().say;
    std::vector<Rect> written;
    if (state.is_over()) return written;
    if (state.tick < countdown) {
        const Tick left = countdown - state.tick - 1;
        written.push_back(draw_banner(field, std::to_string(left / ticks_per_second + 1), say("dodge.hint")));
        field.canvas.ring(field.box.at(0.5F, 0.2F), 32, 3, theme::raised);
        field.canvas.ring(field.box.at(0.5F, 0.2F), 32, 3, theme::gold,
                          static_cast<float>(left % seconds(1) + 1) / seconds(1));
        return written;
    }
    if (const float t = field.since(state.next_wave - wave_time) / seconds(2); t < 1) {
        const auto fading = field.canvas.faded(between(t, 0, 0.1F) - between(t, 0.6F, 1));
        written.push_back(
            draw_banner(field, say("dodge.wave", {{"n", state.wave}}), state.has_boss() ? say("dodge.boss") : ""));
    }
    return written;
}

void draw_aim(Ui& ui, Rect& side, const State& state, std::optional<Tick> best) {
    const std::string_view key = !best ? "dodge.aim" : state.survived() > *best ? "dodge.aim.beaten" : "dodge.aim.best";
    const Rect row = side.cut_top(row_height + 4, 6);
    ui.canvas.fill(row, theme::panel, theme::radius);
    ui.canvas.text(ui.say(key, {{"time", stopwatch(best.value_or(0))}}), row.inset(padding + 2, 0),
                   {theme::small, theme::gold});
}

void draw_team(Canvas& canvas, Rect& side, const State& state, const games::Table& table) {
    const auto is_in_team = [&](Seat seat) {
        if (!was_stopped(state)) return !state.players[seat].left;
        const std::vector<net::Occupant>& seats = table.roster().seats;
        return seat.index() < std::ssize(seats) && seats[seat.index()].kind != net::SeatKind::open;
    };
    const auto present = std::ranges::count_if(state.players.seats(), is_in_team);
    Rect rows = rows_panel(canvas, side.cut_top(present * row_height + 2 * padding, theme::gap));
    for (const Seat seat : state.players.seats()) {
        const Player& player = state.players[seat];
        if (!is_in_team(seat)) continue;
        Rect row = rows.cut_top(row_height);
        {
            const auto dimmed = canvas.faded(player.is_down() ? 0.4F : 1);
            seat_mark(canvas, seat, row.cut_left(18, 8).centre(), 8);
        }
        const bool shows_time = player.alive || state.is_over();
        canvas.text(shows_time ? stopwatch(player.survived) : table.voice().say("dodge.down"), row.cut_right(54, 4),
                    {theme::small, shows_time ? theme::mute : theme::bad, Align::right});
        if (player.rescues > 0) {
            const std::string rescues = table.voice().say("dodge.rescues", {{"n", player.rescues}});
            const TextStyle style{theme::tiny, theme::good, Align::right};
            canvas.text(rescues, row.cut_right(canvas.text_width(rescues, style) + 1, 4), style);
        }
        canvas.text(table.title(seat), row, {theme::small, table.is_mine(seat) ? theme::gold : theme::paper});
    }
}

void draw_keys(Ui& ui, Rect& side, const Controls& controls) {
    if (controls.seats().empty()) return;
    constexpr float line = 18;
    const float height = controls.seats().size() * (2 * line + 4) + line + 2 * padding - 4;
    Rect rows = rows_panel(ui.canvas, side.cut_bottom(height, theme::gap));
    for (const Seat seat : controls.seats()) {
        Rect row = rows.cut_top(controls.has_mouse(seat) ? 3 * line : 2 * line, 4);
        seat_mark(ui.canvas, seat, row.cut_left(18, 8).centre(), 8);
        ui.canvas.text(ui.words().word("dodge.steer", controls.device_of(seat)), row.cut_top(line), {theme::small});
        if (controls.has_mouse(seat)) ui.canvas.text(ui.say("dodge.steer.mouse"), row.cut_top(line), {theme::small});
        ui.canvas.text(ui.words().word("dodge.creep", controls.device_of(seat)), row, {theme::tiny, theme::mute});
    }
}

std::string league_name(const text::Catalogue& say, League league) {
    return say(league.with_bots ? "dodge.best.with_bots" : "dodge.best.without_bots",
               {{"level", say.word("dodge.option.difficulty", league.difficulty)}});
}

void draw_best_runs(Ui& ui, Rect& side, std::span<const Run> runs, std::optional<int> place) {
    if (runs.empty()) return;
    Rect rows = rows_panel(ui.canvas, side.cut_bottom((runs.size() + 1) * row_height + 2 * padding, theme::gap));
    ui.canvas.text(ui.say("dodge.best.runs", {{"league", league_name(ui.words(), runs[0].league)}}),
                   rows.cut_top(row_height), {theme::small, theme::mute});
    int rank = 0;
    for (const Run& run : runs) {
        Rect row = rows.cut_top(row_height);
        const TextStyle style{theme::small, ++rank == place ? theme::gold : theme::paper};
        ui.canvas.text(stopwatch(run.survived), row.cut_left(52, 4), style);
        ui.canvas.text(ui.say("dodge.wave", {{"n", run.wave}}), row.cut_left(58, 4), {theme::tiny, theme::mute});
        const auto names = ui.canvas.naming(run.names);
        ui.canvas.text(run.names.size() <= 2
                           ? text::listed(run.names)
                           : ui.say("dodge.best.team", {{"who", run.names.front()}, {"n", run.names.size() - 1}}),
                       row, style);
    }
}

}  // namespace hanpan::dodge

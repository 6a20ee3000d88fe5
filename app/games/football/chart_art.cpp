#include "app/games/football/chart_art.hpp"

#include "app/text/grammar.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

constexpr float out_of_play = 0.45F;

/// Writes a sum from left to right, with each die as a chip. Where the box is high enough, a term has its name under
/// it.
class Sum {
public:
    Sum(Canvas& canvas, Rect box) : canvas_(canvas), rest_(box) {}

    /// A side's own die has its seat's shape.
    Sum& die(int face, std::optional<Seat> seat = {}, std::string_view name = {}) {
        const Rect chip = term(seat ? 26 : 24, name).centred(24, 22);
        seat ? seat_mark(canvas_, *seat, chip.centre(), 13) : canvas_.fill(chip, theme::paper, 6);
        // Two digits of the usual size would cross a diamond's edges.
        const float size = seat && face >= 10 ? theme::tiny : theme::small;
        canvas_.text(std::to_string(face), chip, {size, theme::ink, Align::centre});
        return *this;
    }

    Sum& words(const std::string& words, Color color, std::string_view name = {}) {
        const TextStyle style{theme::small, color, Align::centre};
        canvas_.text(words, term(canvas_.text_width(words, style) + 1, name), style);
        return *this;
    }

    /// One of + - =
    Sum& sign(char sign) {
        draw_sign(sign, term(sign_width, {}).centre());
        return *this;
    }

    /// Its sign stays at its side, however wide its name.
    Sum& plus(int number, std::string_view name) {
        constexpr float width = sign_width + 14;
        rest_.cut_left(2 * overhang + gap);  // No sign parts its name from the last.
        Rect place = term(width, name).centred(width, height);
        draw_sign(number < 0 ? '-' : '+', place.cut_left(sign_width, 3).centre());
        canvas_.text(std::to_string(std::abs(number)), place, {theme::small});
        return *this;
    }

private:
    static constexpr float height = 26;
    static constexpr float sign_width = 9;
    static constexpr float gap = 4;
    /// A name may reach under the signs beside its term.
    static constexpr float overhang = 3;

    /// In strokes: the font's are too slight beside a die.
    void draw_sign(char sign, Vec2 centre) {
        const auto stroke = [&](Vec2 size, float down) {
            canvas_.fill(Rect::around(centre + Vec2{0, down}, size.x, size.y), theme::paper);
        };
        stroke({sign_width, 2}, sign == '=' ? -2 : 0);
        if (sign == '=') stroke({sign_width, 2}, 2);
        if (sign == '+') stroke({2, sign_width}, 0);
    }

    Rect term(float width, std::string_view name) {
        const TextStyle style{theme::tiny, theme::mute, Align::centre, false};
        Rect place = rest_.cut_left(std::max(width, canvas_.text_width(name, style) + 1 - 2 * overhang), gap);
        const Rect figure = place.cut_top(height);
        canvas_.text(name, place.inset(-overhang, 0), style);
        return figure;
    }

    Canvas& canvas_;
    Rect rest_;
};

/// The total is of use only beside the chart, whose rows it is looked up in.
void draw_duel(Ui& ui, Rect box, const Play& play, bool has_total) {
    const int modifier = playbook().modifier(play.offense, play.defense);
    const Row row = row_of(play.duel());
    const Color favoured = theme::seat_color(row > Row::even ? play.seat : rival_of(play.seat));
    const std::string total = has_total ? text::numeral(play.duel()) + " · " : "";
    Sum(ui.canvas, box)
        .die(play.dice[0], play.seat, ui.say("football.throw.offense"))
        .sign('-')
        .die(play.dice[1], rival_of(play.seat), ui.say("football.throw.defense"))
        .plus(modifier, ui.say("football.throw.matchup"))
        .sign('=')
        .words(total + ui.words().word("football.row", row), row == Row::even ? theme::paper : favoured,
               ui.say("football.throw.row"));
}

void draw_pair(Ui& ui, Rect box, Pair pair) {
    Sum(ui.canvas, box)
        .die(pair[0])
        .sign('+')
        .die(pair[1])
        .sign('=')
        .words(ui.say("football.throw.column", {{"n", sum_of(pair)}}), theme::gold);
}

/// Why the ball went more or less far than the cell says, if it did.
std::string note_of_difference(const Ui& ui, const Event& event) {
    if (const auto* back = std::get_if<Return>(&event); back != nullptr && back->kind == ReturnKind::punt) {
        const Yards extra = back->yards - return_chart(back->kind)[column_of(back->dice)];
        if (extra > Yards{}) return ui.say("football.throw.return_bonus", {{"yards", extra}});
    }
    const auto* play = std::get_if<Play>(&event);
    if (play == nullptr || !play->was_thrown()) return {};
    const Mark mark = mark_of(event).value();
    const Cell& cell = playbook().chart(play->offense)[row_of(play->duel())][mark.column];
    if (!cell.is_carry() || play->yards <= Yards{} || cell.yards <= play->yards) return {};
    return ui.say("football.throw.short_field", {{"yards", play->yards}});
}

void draw_entry(Canvas& canvas, Rect box, const Sheet::Entry& entry) {
    canvas.fill(box, entry.color, 4);
    if (entry.is_flag) {
        const Vec2 pole = box.centre() - Vec2{10, 7};
        canvas.line(pole, pole + Vec2{0, 14}, 1.5F, theme::gold);
        canvas.polygon({pole, pole + Vec2{10, 4}, pole + Vec2{0, 8}}, theme::gold);
        box.cut_left(box.w / 2 - 2);
    }
    const float size = entry.text.size() > 2 ? theme::tiny : theme::small;
    const float width = canvas.text(entry.text, box, {size, theme::paper, Align::centre});
    if (entry.is_underlined) canvas.fill(box.centred(width + 2, 1.5F).moved({0, 9}), theme::paper);
}

bool is_lit(std::optional<Mark> mark, int line, int column) {
    return !mark || mark->line == line || mark->column == column;
}

}  // namespace

void draw_sheet(Canvas& canvas, Rect box, const Sheet& sheet, std::optional<Mark> mark) {
    constexpr float tallest_line = 44;
    const int count = static_cast<int>(sheet.lines.size());
    if (count == 0) return;
    box = box.centred(box.w, std::min(box.h, 22 + count * tallest_line));
    Rect sums = box.cut_top(20, 2);
    const Rect labels = box.cut_left(128, 8);
    sums.cut_left(labels.w, 8);
    for (int column = 0; column < columns; ++column) {
        canvas.text(std::to_string(column + lowest_sum), sums.column(column, columns, 2),
                    {theme::tiny, mark && mark->column == column ? theme::gold : theme::mute, Align::centre});
    }
    for (int line = 0; line < count; ++line) {
        const auto& [label, duels, entries] = sheet.lines[line];
        const Rect head = labels.row(line, count, 2);
        canvas.text(label, head, {theme::small, mark && mark->line == line ? theme::gold : theme::paper});
        canvas.text(duels, head, {theme::tiny, theme::mute, Align::right});
        for (int column = 0; column < columns; ++column) {
            const auto dimmed = canvas.faded(is_lit(mark, line, column) ? 1 : out_of_play);
            draw_entry(canvas, box.cell(line * columns + column, columns, count, 2), entries[column]);
        }
    }
    if (!mark) return;
    canvas.outline(box.cell(mark->line * columns + mark->column, columns, count, 2).inset(-3), theme::gold, 3, 7);
}

void draw_throw(Ui& ui, Rect box, const Event& event, bool are_read) {
    const Sheet sheet = sheet_of(ui.words(), event);
    const auto* play = std::get_if<Play>(&event);
    const std::optional<Mark> mark = are_read ? mark_of(event) : std::nullopt;
    Rect head = box.cut_top(42).moved({0, -2});
    if (mark) {
        draw_pair(ui, head.cut_right(170), *pair_of(event));
        if (play != nullptr) draw_duel(ui, head.cut_right(310), *play, true);
    }
    ui.canvas.text(sheet.title, head.cut_top(26), {theme::large});
    if (mark) ui.canvas.text(note_of_difference(ui, event), head, {theme::tiny, theme::gold});
    if (play != nullptr && play->was_thrown()) {
        ui.canvas.text(ui.say("football.chart.legend"), box.cut_bottom(16, 6),
                       {theme::tiny, theme::mute, Align::right});
    } else if (pair_of(event)) {
        ui.canvas.text(ui.say("football.chart.how_to_read"), box.cut_bottom(22, 6),
                       {theme::small, theme::mute, Align::centre});
    }
    // The chart stands still under the whole of a throw, and is most of what a frame would cost.
    const std::string marked = mark ? std::to_string(mark->line * columns + mark->column) : "";
    ui.canvas.cached("football.chart " + sheet.title + '\n' + marked, box.inset(-4),
                     [&] { draw_sheet(ui.canvas, box, sheet, mark); });
}

void draw_throw_in_brief(Ui& ui, Rect box, const Event& event) {
    const Sheet sheet = sheet_of(ui.words(), event);
    const std::optional<Mark> mark = mark_of(event);
    ui.canvas.text(sheet.title, box.cut_top(22, 3));
    if (!mark) return;
    if (const auto* play = std::get_if<Play>(&event)) draw_duel(ui, box.cut_top(42, 2), *play, false);
    draw_pair(ui, box.cut_top(26, 5), *pair_of(event));
    const int count = static_cast<int>(sheet.lines.size());
    const Rect cell = box.cut_right(44, 8).centred(44, 32);
    draw_entry(ui.canvas, cell, sheet.lines[mark->line].entries[mark->column]);
    ui.canvas.outline(cell, theme::gold, 2, 4);
    if (const std::string note = note_of_difference(ui, event); !note.empty())
        return void(ui.canvas.text(note, box, {theme::small, theme::gold}));
    box = box.centred(box.w, std::min(box.h, count * 18.F));
    for (int place = 0; place < count * columns; ++place) {
        const Color color = sheet.lines[place / columns].entries[place % columns].color;
        const bool is_crossed = is_lit(mark, place / columns, place % columns);
        ui.canvas.fill(box.cell(place, columns, count, 1), is_crossed ? color.lighter(0.25F) : color.faded(0.7F));
    }
    ui.canvas.fill(box.cell(mark->line * columns + mark->column, columns, count, 1).inset(-1), theme::gold, 2);
}

}  // namespace hanpan::football

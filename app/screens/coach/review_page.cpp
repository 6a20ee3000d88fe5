#include "app/screens/coach/review_page.hpp"

#include <algorithm>

#include "app/screens/coach/trail.hpp"
#include "app/text/grammar.hpp"
#include "app/text/review_talk.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float row_height = 30;
constexpr float heading_height = 20;
constexpr float key_height = 22;
constexpr float figure_width = 72;
constexpr TextStyle heading_style{theme::small, theme::mute, Align::right};

void draw_points(Canvas& canvas, Rect box, long points) {
    const Color color = points > 0 ? theme::good : points < 0 ? theme::bad : theme::mute;
    canvas.text(text::signed_numeral(points) + '%', box, {theme::body, color, Align::right});
}

bool press_card(Ui& ui, Rect card, int number) {
    const Control control = ui.control(id_at(card), card, {.key = digit_key(number)});
    if (control.is_hovered) ui.canvas.outline(card, theme::gold, 1.5F, theme::radius);
    if (control.is_hovered || control.is_focused) ui.tip(card, ui.say("review.watch_again"));
    if (control.is_focused) focus_ring(ui.canvas, card);
    return control.is_pressed;
}

}  // namespace

std::optional<std::int64_t> ReviewPage::draw(Rect box) const {
    const int seats = review.moments.back().chances.count();
    if (!review.box_score.lines().empty()) draw_box_score(box.cut_right(seats > 3 ? 420 : 380, theme::gap));
    draw_standings(box.cut_bottom(heading_height + seats * row_height + key_height, 6));
    const Rect cards = box.cut_bottom(142, 8);
    share_chart(box);
    const std::vector<TurningPoint> turns = review.turning_points();
    draw_chart(box, turns);
    std::optional<std::int64_t> picked;
    int number = 0;
    for (const TurningPoint& point : turns) {
        const Rect card = cards.column(number++, 3, 8);
        draw_turning_point(card, number, point);
        if (can_go_back && press_card(ui, card, number)) picked = review.moves_of(point).front().version;
    }
    return picked;
}

void ReviewPage::draw_standings(Rect box) const {
    Rect heading = box.cut_top(heading_height).inset(12, 0);
    for (const char* column : {"review.end", "review.choices", "review.luck", "review.start"})
        ui.canvas.text(ui.say(column), heading.cut_right(figure_width), heading_style);
    const Rect key = box.cut_bottom(key_height).inset(4, 0).moved({0, 2});
    ui.canvas.text(ui.say("review.account_is"), key, {theme::small, theme::mute, Align::right, false});

    for (const Side& side : text::ranked(review.sides, game, last_view, outcome))
        draw_standing(box.cut_top(row_height * side.size()).inset(0, 1.5F), side);
}

void ReviewPage::draw_standing(Rect row, const Side& side) const {
    Canvas& canvas = ui.canvas;
    canvas.fill(row, theme::night, 8);
    if (outcome.winners.contains(side[0])) canvas.outline(row, theme::gold, 1.5F, 8);
    row = row.inset(12, 0);

    const text::Points points = text::Points::of(review, side);
    canvas.text("= " + percent(review.moments.back().chance_of(side)), row.cut_right(figure_width),
                {theme::body, theme::paper, Align::right});
    draw_points(canvas, row.cut_right(figure_width), points.choices);
    draw_points(canvas, row.cut_right(figure_width), points.luck);
    canvas.text(percent(review.moments[0].chance_of(side)), row.cut_right(figure_width),
                {theme::body, theme::paper, Align::right});

    int place = 0;
    for (const Seat seat : side) {
        Rect line = row.row(place++, static_cast<int>(side.size()));
        seat_mark(canvas, seat, line.cut_left(18, 8).centre(), 8);
        const std::string standing = text::storyteller_of(game).standing(voice, last_view, seat);
        line.w -= canvas.text(standing, Rect(line).cut_right(250), {theme::small, theme::mute, Align::right}) + 12;
        canvas.text(voice.name(seat).text, line);
    }
}

void ReviewPage::draw_box_score(Rect box) const {
    Canvas& canvas = ui.canvas;
    canvas.fill(box, theme::night, theme::radius);
    Rect inside = box.inset(10, 8);
    const std::vector<BoxScore::Line>& lines = review.box_score.lines();
    const int seats = lines[0].figures.count();
    const float figures_width = std::min(seats * 104.F, seats > 3 ? 250 : 210.F);

    Rect heading = inside.cut_top(48, 2).inset(6, 0);
    const Rect names = heading.cut_right(figures_width);
    canvas.text(ui.say("review.box_score"), heading.cut_top(26), {theme::small, theme::mute});
    for (const Seat seat : every_seat(seats)) {
        Rect cell = names.column(seat.index(), seats, 4);
        if (ui.is_pointing_at(cell)) ui.tip(cell, voice.name(seat).text);
        seat_mark(canvas, seat, cell.cut_top(26).centre(), 8);
        canvas.text(voice.name(seat).text, cell, {seats > 2 ? theme::tiny : theme::small, theme::paper, Align::centre});
    }

    const int count = static_cast<int>(lines.size());
    for (int index = 0; index < count; ++index) {
        if (index % 2 == 0) canvas.fill(inside.row(index, count), theme::panel.faded(0.7F), 6);
        Rect row = inside.row(index, count).inset(6, 0);
        const Rect figures = row.cut_right(figures_width, 4);
        canvas.text(ui.words().word(std::string(game) + ".box", lines[index].name), row, {theme::small, theme::mute});
        for (const Seat seat : every_seat(seats)) {
            canvas.text(text::spelled(lines[index].figures[seat]), figures.column(seat.index(), seats, 4),
                        {theme::body, theme::paper, Align::centre});
        }
    }
}

}  // namespace hanpan::screens

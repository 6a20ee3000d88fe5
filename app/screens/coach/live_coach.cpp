#include "app/screens/coach/live_coach.hpp"

#include <algorithm>

#include "app/screens/coach/trail.hpp"
#include "app/text/review_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

/// The first moves do not stretch across the whole panel.
constexpr std::int64_t fewest_versions = 24;
/// In a lower box the story needs the room, and in the lowest the heading goes too.
constexpr float room_for_trail = 420;
constexpr float room_for_duels_trail = 380;
constexpr float room_for_heading = 230;

void draw_figures(Ui& ui, Rect row, const games::Table& table, const Review& review, const Moment& now) {
    const int count = static_cast<int>(review.sides.size());
    for (int index = 0; index < count; ++index) {
        const Side& side = review.sides[index];
        Rect cell = row.column(index, count);
        if (ui.is_pointing_at(cell))
            ui.tip(cell, ui.say("coach.chance") + " · " + text::side_name(table.voice(), side));
        draw_side_marks(ui.canvas, cell, side, count > 3 ? 4.5F : 6);
        ui.canvas.text(percent(now.chance_of(side)), cell,
                       {count > 4   ? theme::tiny
                        : count > 3 ? theme::small
                                    : theme::body,
                        theme::seat_color(side[0])});
    }
}

void draw_note(Canvas& canvas, Rect& story, std::string_view words) {
    const TextStyle style{theme::small};
    const float height = canvas.paragraph_height(words, story.w - 12, style) + 15;
    const Rect note = story.cut_top(std::min(height, story.h + 6), 8).inset(-4, 0);
    canvas.fill(note, theme::gold.faded(0.12F), 8);
    canvas.outline(note, theme::gold, 1.5F, 8);
    canvas.paragraph(words, note.inset(10, 7), style);
}

}  // namespace

void draw_live_chance(Ui& ui, Rect& box, const games::Table& table, const Review* review, std::int64_t version) {
    const bool is_duel = review != nullptr && review->sides.size() == 2;
    const bool has_trail = box.h >= (is_duel ? room_for_duels_trail : room_for_trail);
    const bool has_heading = is_duel || box.h >= room_for_heading;
    const float height = has_trail                 ? std::clamp(box.h * 0.25F, is_duel ? 88.F : 108.F, 150.F)
                         : has_heading && !is_duel ? 62
                                                   : 38;
    const Rect whole = box.cut_top(height, has_trail ? theme::gap : 6);
    Rect inside = panel(ui.canvas, whole).inset(0, -4);
    if (review == nullptr || review->until(version).empty()) return;
    Rect heading;
    if (has_heading) {
        heading = inside.cut_top(22, 2);
        heading.cut_left(ui.canvas.text(ui.say("coach.chance"), heading, {theme::small, theme::mute}), 8);
    }

    const std::span<const Moment> moments = review->until(version);
    const Moment& now = moments.back();
    std::vector<Side> sides = review->sides;
    const auto is_theirs = [&](const Side& side) {
        return std::ranges::none_of(side, [&](Seat seat) { return table.is_mine(seat); });
    };
    std::ranges::sort(sides, {}, [&](const Side& side) { return std::pair(is_theirs(side), side[0]); });

    if (is_duel && is_theirs(sides[0]) == is_theirs(sides[1]) && sides[0].size() == 1) {
        draw_figures(ui, heading.cut_right(128).moved({8, 0}), table, *review, now);
        sides.pop_back();
    } else if (is_duel) {
        // One line says it all: this computer's side's.
        sides.pop_back();
        const std::string figure = percent(now.chance_of(sides[0]));
        const TextStyle style{theme::large, theme::seat_color(sides[0][0]), Align::right};
        if (ui.is_pointing_at(whole)) ui.tip(heading, text::side_name(table.voice(), sides[0]));
        heading.w -= ui.canvas.text(figure, heading, style);
        Rect marks = heading.cut_right(17 * sides[0].size() + 3);
        draw_side_marks(ui.canvas, marks, sides[0], 6);
    } else {
        draw_figures(ui, inside.cut_top(22).inset(-4, 0), table, *review, now);
    }
    if (!has_trail) return;

    // Four or five lines in so little room are a tangle, so a player gets their own.
    if (!is_theirs(sides[0])) std::erase_if(sides, is_theirs);
    // On the bare panel, a short level line with a mark at its end would pass for a slider.
    ui.canvas.fill(inside.inset(-4, 0), theme::night, 6);
    for (int upright = 1; upright < 8; ++upright)
        ui.canvas.line(inside.at(upright / 8.F, 0), inside.at(upright / 8.F, 1), 1, theme::panel);
    Trail trail{inside.inset(2, 4), moments, std::max(now.version, fewest_versions)};
    const float even = 1.F / review->sides.size();
    trail.zoom_to(sides, even);
    ui.canvas.line({inside.x, trail.height_of(even)}, {inside.right(), trail.height_of(even)}, 1, theme::raised);
    for (auto side = sides.rbegin(); side != sides.rend(); ++side) {
        trail.draw(ui.canvas, *side, sides.size() == 1 ? 2.2F : 1.4F);
    }
}

bool draw_hint(Ui& ui, Rect heading, Rect& story, const games::Hint& hint) {
    const std::string words = hint.is_coming ? ui.say("coach.hint.coming") : hint.words;
    if (!words.empty()) draw_note(ui.canvas, story, words);
    const Behaviour behaviour{.key = Key::h, .why_not = hint.may_ask ? "" : ui.say("coach.hint.not_now")};
    if (!button(ui, heading.inset(-4, 0).cut_left(100), ui.say("coach.hint"), behaviour)) return false;
    // Enter is to play the advised move, and not to press this again.
    ui.focus().clear();
    return true;
}

}  // namespace hanpan::screens

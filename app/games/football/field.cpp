#include "app/games/football/field.hpp"

#include "app/text/unicode.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

constexpr float end_zone = 10;
constexpr float surround = 14;
constexpr float hash_marks = 5.5F;
constexpr Color mown_grass = rgb(0x2b8149);
constexpr Color leather = rgb(0x8a4520);

/// Korean stands upright, one syllable under another. Other writing lies along the end zone.
void write_down(Canvas& canvas, Rect zone, const std::string& name, float turn) {
    const TextStyle style{theme::title, theme::white, Align::centre};
    const float room = zone.h - 110;
    if (!text::has_hangul(name)) {
        const float fit = std::min(1.F, room / canvas.text_width(name, style));
        const auto lying = canvas.transformed(Transform::about(zone.centre(), {fit, fit}, turn));
        canvas.label(name, zone.centre(), style);
        return;
    }
    const std::u32string letters = text::decode(name);
    const float step = theme::title * 1.25F;
    const auto fitting = canvas.scaled(zone.centre(), std::min(1.F, room / (step * letters.size())));
    Vec2 centre = zone.centre() - Vec2{0, step * (letters.size() - 1) / 2};
    for (const char32_t letter : letters) {
        canvas.label(text::encode({&letter, 1}), centre, style);
        centre.y += step;
    }
}

}  // namespace

void draw_football(Canvas& canvas, Vec2 centre, float length) {
    constexpr int corners = 20;
    std::array<Vec2, corners> outline;
    for (int i = 0; i < corners; ++i) {
        const Vec2 round = direction(2 * pi * i / corners);
        outline[i] = centre + Vec2{round.x, round.y * (0.42F + 0.2F * std::abs(round.y))} * (length / 2);
    }
    canvas.polygon(outline, leather);
    canvas.loop(outline, 1.2F, theme::paper);
    canvas.line(centre - Vec2{length * 0.2F, 0}, centre + Vec2{length * 0.2F, 0}, length * 0.08F, theme::paper);
}

Field::Field(Canvas& canvas, Rect box) : canvas_(canvas), box_(box), grass_(box.inset(surround)) {}

float x_of_spot(Rect field, float yards) {
    return field.inset(surround).at((yards + end_zone) / (100 + 2 * end_zone), 0).x;
}

Vec2 Field::at(float yards, float across) const {
    return {x_of_spot(box_, yards), grass_.at(0, (across + half_width) / (2 * half_width)).y};
}

Vec2 Field::at(const Choreography& play, Vec2 place) const {
    const float yards = std::clamp(play.snap.count() + place.y, -end_zone - 0.5F, 100 + end_zone + 0.5F);
    return play.offense == Seat{0} ? at(yards, place.x) : at(100 - yards, -place.x);
}

void Field::name_aim(std::string_view aim) const {
    const TextStyle style{theme::small, theme::paper, Align::centre};
    const Rect tag = Rect::around({box_.centre().x, box_.bottom() - 10}, canvas_.text_width(aim, style) + 24, 20);
    canvas_.fill(tag, theme::felt, 6);
    canvas_.text(aim, tag, style);
}

void Field::draw_turf(const text::Voice& voice) const {
    const std::string left = voice.name(Seat{0}).text;
    const std::string right = voice.name(Seat{1}).text;
    canvas_.cached("football.turf\n" + left + '\n' + right, box_, [&] {
        canvas_.fill(box_, theme::felt, theme::radius);
        canvas_.fill(grass_, grass);
        for (int yards = 5; yards < 100; yards += 10) {
            canvas_.fill({at(yards, 0).x, grass_.y, at(5, 0).x - at(0, 0).x, grass_.h}, mown_grass);
        }
        draw_end_zone(Seat{0}, left);
        draw_end_zone(Seat{1}, right);
        draw_markings();
    });
}

void Field::draw_end_zone(Seat seat, const std::string& name) const {
    const bool is_left = seat == Seat{0};
    const Rect zone{at(is_left ? -end_zone : 100, 0).x, grass_.y, at(0, 0).x - grass_.x, grass_.h};
    canvas_.fill(zone, ground_of(seat));
    for (const float down : {0.075F, 0.925F}) seat_mark(canvas_, seat, zone.at(0.5F, down), 12);
    write_down(canvas_, zone, name, is_left ? -pi / 2 : pi / 2);
}

void Field::draw_markings() const {
    const Color chalk = theme::white.faded(0.5F);
    for (int yards = 0; yards <= 100; ++yards) {
        if (yards % 5 == 0) {
            const float width = yards % 100 == 0 ? 3 : yards % 10 == 0 ? 1.6F : 1;
            canvas_.line(at(yards, -half_width), at(yards, half_width), width, yards % 100 == 0 ? theme::paper : chalk);
            continue;
        }
        for (const float across : {-half_width + 1, -hash_marks, hash_marks, half_width - 1}) {
            canvas_.line(at(yards, across - 0.5F), at(yards, across + 0.5F), 1, chalk.faded(0.7F));
        }
    }
    for (int tens = 1; tens <= 9; ++tens) {
        const TextStyle style{theme::large, theme::white.faded(0.75F), Align::centre};
        for (const float across : {-17.5F, 17.5F}) {
            canvas_.label(std::to_string(std::min(tens, 10 - tens)), at(tens * 10, across) - Vec2{9, 0}, style);
            canvas_.label("0", at(tens * 10, across) + Vec2{9, 0}, style);
        }
    }
    canvas_.outline(grass_.inset(-1), theme::paper.faded(0.8F), 2);
    for (const float way : {-1.F, 1.F}) {
        const float end_line = 50 + way * (50 + end_zone);
        const Vec2 upright{way * 9, 0};
        canvas_.path({at(end_line, -4) + upright, at(end_line, -4), at(end_line, 4), at(end_line, 4) + upright}, 3,
                     theme::gold);
    }
}

}  // namespace hanpan::football

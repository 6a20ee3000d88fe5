// What stands and moves on the field. The turf is in field.cpp.
#include <algorithm>

#include "app/games/football/field.hpp"
#include "app/games/football/player_art.hpp"
#include "app/ui/easing.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

constexpr float steps_in_a_play = 11;
/// How far back in the play to look, to tell who is running and which way.
constexpr float moment = 0.03F;

}  // namespace

void Field::draw_play(const Choreography& play, float time, std::optional<Cheer> cheer) const {
    const auto line_at = [&](float depth, Color color) {
        canvas_.line(at(play, {-half_width, depth}), at(play, {half_width, depth}), 3, color);
    };
    line_at(0, scrimmage_blue);
    if (play.to_gain) line_at(play.to_gain->count(), theme::gold);
    if (time < 1) {
        const auto fading = canvas_.faded(1 - 0.6F * between(time, 0, 0.15F) - 0.4F * between(time, 0.6F, 1));
        draw_chalk(play);
    }
    if (time > 0) draw_trail(play, time);
    draw_players(play, time, cheer);
    draw_ball(play, time);
}

void Field::name_line_to_gain(const Choreography& play, std::string_view name) const {
    if (!play.to_gain) return;
    const TextStyle style{theme::tiny, theme::ink, Align::centre};
    const Vec2 top = at(play, {0, static_cast<float>(play.to_gain->count())});
    const Rect tag = Rect::around({top.x, box_.y + 9}, canvas_.text_width(name, style) + 14, 18);
    const float way = play.offense == Seat{0} ? 1 : -1;
    const Vec2 tip = tag.centre() + Vec2{way * tag.w / 2, 0};
    canvas_.polygon({tip + Vec2{-way, -9}, tip + Vec2{way * 9, 0}, tip + Vec2{-way, 9}}, theme::gold);
    canvas_.fill(tag, theme::gold);
    canvas_.text(name, tag, style);
}

void Field::draw_chalk(const Choreography& play) const {
    const auto arrow = [&](Route route, float width, Color color) {
        for (Vec2& point : route) point = at(play, point);
        draw_arrow(canvas_, std::move(route), width, color);
    };
    const Color defense = theme::seat_color(rival_of(play.offense)).lighter(0.4F);
    const Vec2 yard = at(1, 1) - at(0, 0);
    for (const Zone& zone : play.against.zones) {
        canvas_.ellipse(at(play, zone.centre), {zone.radii.y * yard.x, zone.radii.x * yard.y},
                        theme::white.faded(0.17F));
    }
    for (const Route& route : play.against.others) arrow(route, 2.2F, defense);
    for (const Route& route : play.called.others) arrow(route, 2, theme::white.faded(0.5F));
    arrow(play.called.route, 3.6F, theme::white);
}

/// Where the ball has been, dotted through the air. It stays, so that a play can be read once it is over.
void Field::draw_trail(const Choreography& play, float time) const {
    constexpr int samples = 48;
    std::vector<Vec2> carried;
    for (int sample = 0; sample <= samples; ++sample) {
        const float then = std::min(time, static_cast<float>(sample) / samples);
        const Vec2 place = ball_on_screen(play, then);
        if (play.ball_height(then) > 0) {
            canvas_.circle(place, 2, theme::paper.faded(0.85F));
            carried.clear();
        } else if (carried.empty() || (place - carried.back()).length() > 5) {
            carried.push_back(place);
        }
        if (then == time) break;
    }
    if (carried.size() > 1) canvas_.path(carried, 4, theme::gold.faded(0.75F));
    if (play.ball_height(time) > 0) return;
    canvas_.ellipse(at(play, play.ball_at(time)) + Vec2{0, 10}, {15, 7}, theme::gold.faded(0.85F));
}

void Field::draw_players(const Choreography& play, float time, std::optional<Cheer> cheer) const {
    std::vector<Figure> figures;
    const auto add = [&](Seat seat, const std::vector<Vec2>& now, const std::vector<Vec2>& earlier) {
        for (std::size_t i = 0; i < now.size(); ++i) {
            Figure figure{seat, at(play, now[i]), seat == Seat{0}, time < 1 ? Pose::set : Pose::stands};
            const Vec2 step = figure.at - at(play, earlier[i]);
            const float beat = 0.37F * i;
            if (time < 1 && step.length() > 0.4F) figure.pose = stride_after(time * steps_in_a_play + beat);
            // A short step back is taken facing the other side.
            if (std::abs(step.x) > 2.5F) figure.faces_right = step.x > 0;
            if (cheer && cheer->seat == seat) {
                figure.pose = Pose::cheers;
                figure.at.y -= 8 * std::abs(std::sin(5 * pi * between(cheer->time, beat / 20, 0.8F + beat / 20)));
            }
            figures.push_back(figure);
        }
    };
    const float earlier = std::max(0.0F, time - moment);
    add(rival_of(play.offense), play.defenders_at(time), play.defenders_at(earlier));
    add(play.offense, play.attackers_at(time), play.attackers_at(earlier));
    std::ranges::sort(figures, {}, [](const Figure& figure) { return std::pair(figure.at.y, figure.at.x); });
    for (const Figure& figure : figures) draw_player(canvas_, figure);
}

Vec2 Field::ball_on_screen(const Choreography& play, float time) const {
    return at(play, play.ball_at(time)) - Vec2{0, 60 * play.ball_height(time)};
}

void Field::draw_ball(const Choreography& play, float time) const {
    const float height = play.ball_height(time);
    if (height > 0) canvas_.ellipse(at(play, play.ball_at(time)) + Vec2{0, 10}, {7, 3}, theme::black.faded(0.3F));
    draw_football(canvas_, ball_on_screen(play, time) + Vec2{0, 2}, 14 + 16 * height);
}

}  // namespace hanpan::football

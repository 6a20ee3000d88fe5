#include "app/games/dodge/ball_art.hpp"

#include <algorithm>

#include "app/games/dodge/item_art.hpp"
#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::dodge {
namespace {

using namespace ui;

constexpr Seconds trail_time{0.22};
constexpr Seconds burst_time{0.6};

void draw_core(const Field& field, Vec2 centre) {
    field.canvas.circle(centre, field.size(core_radius) + 1.5F, theme::white);
    field.canvas.circle(centre, field.size(core_radius), theme::well);
}

void draw_marker(const Field& field, Seat seat, Vec2 centre) {
    const Color color = theme::seat_color(seat).faded(0.75F);
    field.canvas.loop(seat_shape(seat, centre, field.size(ball_radius)), 2, color);
    for (const float lean : {-4.5F, 4.5F})
        field.canvas.line(centre - Vec2{lean, 4.5F}, centre + Vec2{lean, 4.5F}, 2.5F, color);
}

/// Above the ball, unless that is outside the field. Players start in a close ring, and their names outside it.
Rect name_tag(const Field& field, float width, Vec2 centre) {
    const float half = width / 2 + 4;
    const Vec2 outwards = (centre - field.box.centre()).unit();
    const bool is_in_ring = field.state.tick < countdown && field.state.players.count() > 4 && outwards != Vec2{};
    const Vec2 at = centre + (is_in_ring ? Vec2{outwards.x * (30 + half), outwards.y * 38}
                                         : Vec2{0, centre.y - field.box.y < 46 ? 36.0F : -36.0F});
    return Rect::around({std::max(field.box.x + half, std::min(at.x, field.box.right() - half)), at.y}, width, 16);
}

}  // namespace

void draw_ball(const Field& field, Seat seat, Vec2 centre, bool is_mine) {
    Canvas& canvas = field.canvas;
    const float radius = field.size(ball_radius);
    if (is_mine) {
        canvas.glow(centre, Vec2{radius, radius} * 3.2F, theme::seat_color(seat).faded(0.5F));
        canvas.polygon(seat_shape(seat, centre, radius + 2.5F), theme::white);
    }
    seat_mark(canvas, seat, centre, radius);
    draw_core(field, centre);

    const Tick safe_until = field.state.players[seat].safe_until;
    const float left = safe_until >= field.state.shield_until ? field.left_of(safe_time, safe_until)
                                                              : field.left_of(shield_time, field.state.shield_until);
    if (left <= 0) return;
    canvas.circle(centre, radius + 10, color_of(ItemKind::shield).faded(0.16F));
    canvas.ring(centre, radius + 10, 2.5F, color_of(ItemKind::shield), left);
}

void Traces::follow(const Prediction& prediction, Seconds now) {
    now_ = now;
    const PerSeat<Player>& players = prediction.state().players;
    for (const Seat seat : players.seats()) {
        std::deque<Mark>& trail = trails_[seat.index()];
        if (!players[seat].alive) trail.clear();
        const bool has_moved = trail.empty() || (trail.back().at - prediction.ball(seat)).length() > 1;
        if (players[seat].alive && has_moved) trail.push_back({prediction.ball(seat), now, theme::seat_color(seat)});
    }
    for (std::deque<Mark>& trail : trails_) {
        while (!trail.empty() && now - trail.front().made >= trail_time) trail.pop_front();
    }
    while (!bursts_.empty() && now - bursts_.front().made >= burst_time) bursts_.pop_front();
}

void Traces::burst(Vec2 in_field, Color color) {
    bursts_.push_back({in_field, now_, color});
}

void Traces::draw_trails(const Field& field) const {
    for (const std::deque<Mark>& trail : trails_) {
        for (const Mark& mark : trail) {
            const float left = 1 - (now_ - mark.made) / trail_time;
            field.canvas.circle(field.at(mark.at), 1 + field.size(ball_radius) * 0.7F * left,
                                mark.color.faded(0.22F * left));
        }
    }
}

void Traces::draw_bursts(const Field& field) const {
    constexpr int sparks = 14;
    for (const Mark& burst : bursts_) {
        const float t = (now_ - burst.made) / burst_time;
        const Vec2 centre = field.at(burst.at);
        const Color color = burst.color.faded(1 - t);
        field.canvas.ring(centre, 14 + 56 * ease_out(t), 1 + 5 * (1 - t), color);
        for (int spark = 0; spark < sparks; ++spark) {
            const Vec2 way = direction(2 * pi * spark / sparks + burst.at.x);
            const float reach = 12 + (spark % 2 == 0 ? 100 : 70) * ease_out(t);
            field.canvas.line(centre + way * reach, centre + way * (reach + 2 + 16 * (1 - t)), 3, color.lighter(0.3F));
        }
    }
}

void Traces::draw_spots(const Field& field) const {
    for (const Mark& burst : bursts_) {
        field.canvas.ring(field.at(burst.at), 30, 3, burst.color.faded(1 - (now_ - burst.made) / burst_time));
    }
}

void draw_balls(const Field& field, const Prediction& prediction, const games::Table& table) {
    const PerSeat<Player>& players = field.state.players;
    for (const bool is_mine : {false, true}) {
        for (const Seat seat : players.seats()) {
            if (players[seat].left || table.is_mine(seat) != is_mine) continue;
            const Vec2 centre = field.at(prediction.ball(seat));
            players[seat].alive ? draw_ball(field, seat, centre, is_mine) : draw_marker(field, seat, centre);
        }
    }
}

void draw_names(const Field& field, const Prediction& prediction, const games::Table& table, const Controls& controls,
                std::vector<Rect> taken) {
    const bool tells_keys = controls.seats().size() > 1 && field.state.tick < countdown + seconds(6);
    constexpr float widest = 110;
    const float across = 2 * field.size(ball_radius);
    for (const Seat seat : field.state.players.seats()) {
        if (!field.state.players[seat].left)
            taken.push_back(Rect::around(field.at(prediction.ball(seat)), across, across));
    }
    for (const bool is_mine : {true, false}) {
        const TextStyle style{is_mine ? theme::small : theme::tiny, is_mine ? theme::gold : theme::mute, Align::centre};
        for (const Seat seat : field.state.players.seats()) {
            if (field.state.players[seat].left || table.is_mine(seat) != is_mine) continue;
            const std::string name = is_mine && tells_keys
                                         ? table.voice().say.word("dodge.keys", controls.device_of(seat))
                                         : table.name(seat).text;
            const float width = std::min(widest, field.canvas.text_width(name, style));
            const Rect tag = name_tag(field, width, field.at(prediction.ball(seat)));
            const auto meets = [&](Rect other) { return other.inset(-tag.w / 2, -tag.h / 2).contains(tag.centre()); };
            if (std::ranges::none_of(taken, meets)) field.canvas.text(name, taken.emplace_back(tag), style);
        }
    }
}

void draw_own_cores(const Field& field, const Prediction& prediction, const games::Table& table) {
    for (const Seat seat : field.state.players.seats()) {
        if (table.is_mine(seat) && field.state.players[seat].alive) draw_core(field, field.at(prediction.ball(seat)));
    }
}

}  // namespace hanpan::dodge

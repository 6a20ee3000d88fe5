#include "app/games/football/player_art.hpp"

#include <fmt/format.h>

#include "app/ui/seat_mark.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

constexpr Color skin = rgb(0xf0bf94);
constexpr Color edge = rgb(0x14301f);

/// From the middle of the body, facing right.
struct Limbs {
    Vec2 head;
    Vec2 near_hand;
    Vec2 far_hand;
    Vec2 near_foot;
    Vec2 far_foot;
};

Limbs limbs_of(Pose pose) {
    switch (pose) {
    case Pose::set: return {{3.5F, -5.5F}, {7, 7}, {4, 6}, {-5, 10}, {2, 10}};
    case Pose::stands: return {{0.5F, -8}, {-6.5F, 3.5F}, {6.5F, 3.5F}, {-2.5F, 11}, {2.5F, 11}};
    case Pose::cheers: return {{0, -8}, {-10, -12}, {10, -12}, {-4.5F, 11}, {4.5F, 11}};
    case Pose::stride_1: return {{3, -7.5F}, {-9, 1}, {9, 0}, {7, 10}, {-8, 8}};
    case Pose::stride_2: return {{3, -8.5F}, {-6, 4}, {6, 3}, {0, 11}, {-3, 7}};
    case Pose::stride_3: return {{3, -7.5F}, {8, 2}, {-9, 0}, {-8, 8}, {7, 10}};
    case Pose::stride_4: break;
    }
    return {{3, -8.5F}, {6, 4}, {-6, 3}, {-3, 7}, {0, 11}};
}

void draw_limb(Canvas& canvas, Vec2 from, Vec2 to, Color color, Color tip) {
    canvas.line(from, to, 5, edge);
    canvas.circle(to, 2.7F, edge);
    canvas.line(from, to, 3, color);
    canvas.circle(to, 1.7F, tip);
}

void draw_body(Canvas& canvas, Seat seat, const Limbs& limbs) {
    const Color jersey = theme::seat_color(seat);
    const Color trousers = seat == Seat{0} ? rgb(0x6e2410) : theme::white;
    canvas.ellipse({0, 11.5F}, {8, 2.8F}, theme::black.faded(0.28F));
    draw_limb(canvas, {1, 4}, limbs.far_foot, trousers.darker(0.2F), theme::paper);
    draw_limb(canvas, {-1, 4}, limbs.near_foot, trousers, theme::paper);
    draw_limb(canvas, {std::copysign(3.0F, limbs.far_hand.x), -2}, limbs.far_hand, jersey.darker(0.2F), skin);
    draw_limb(canvas, {std::copysign(3.0F, limbs.near_hand.x), -2}, limbs.near_hand, jersey, skin);
    canvas.fill({-6.5F, -5.5F, 13, 12}, edge, 4.5F);
    canvas.fill({-5.5F, -4.5F, 11, 10}, jersey, 3.5F);
    canvas.polygon(seat_shape(seat, {-0.5F, 1.4F}, 2.5F), seat == Seat{0} ? theme::white : theme::ink);

    const Vec2 head = limbs.head;
    canvas.circle(head, 6.2F, edge);
    canvas.circle(head, 5.2F, seat == Seat{0} ? trousers : jersey.lighter(0.15F));
    canvas.circle(head - Vec2{1.8F, 2}, 1.5F, theme::white.faded(0.7F));
    canvas.fill({head.x + 1, head.y - 1, 4.4F, 4.6F}, skin, 1.5F);
    canvas.circle(head + Vec2{3.5F, 0.4F}, 0.8F, theme::ink);
    canvas.path({head + Vec2{0, 2.6F}, head + Vec2{6.5F, 2.8F}, head + Vec2{5.5F, 4.8F}}, 1.1F, theme::white);
}

}  // namespace

Pose stride_after(float steps) {
    return static_cast<Pose>(static_cast<int>(Pose::stride_1) + static_cast<int>(steps * 2) % 4);
}

void draw_player(Canvas& canvas, const Figure& figure) {
    const std::string key =
        fmt::format("football.player {} {} {}", figure.seat.index(), figure.faces_right, static_cast<int>(figure.pose));
    canvas.cached(key, Rect::around(figure.at, 28, 32), [&] {
        const auto facing = canvas.transformed({figure.at, {figure.faces_right ? 1.0F : -1.0F, 0}});
        draw_body(canvas, figure.seat, limbs_of(figure.pose));
    });
}

}  // namespace hanpan::football

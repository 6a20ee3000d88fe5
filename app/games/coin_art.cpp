#include "app/games/coin_art.hpp"

#include <cmath>

#include "app/text/grammar.hpp"
#include "app/ui/easing.hpp"

namespace hanpan::games {

using namespace ui;

namespace {

constexpr int most_pieces = 8;
constexpr float flight_seconds = 0.4F;
constexpr float seconds_apart = 0.045F;

float seconds_for(int pieces) {
    return flight_seconds + seconds_apart * (pieces - 1);
}

/// Coins ring as they come in, ring lower as they are spent, and tumble down from one player to another.
Cue sound_of(const Payment& payment) {
    if (!payment.from) return {Sound::coin};
    return payment.to ? Cue{Sound::toll} : Cue{.sound = Sound::coin, .pitch = 0.75F};
}

void draw_sum(Canvas& canvas, Vec2 centre, const std::string& sum, Color color) {
    const TextStyle style{theme::large, color};
    canvas.fill(Rect::around(centre, canvas.text_width(sum, style) + 24, 32), theme::well.faded(0.9F), 16);
    canvas.label(sum, centre, style);
}

}  // namespace

void draw_coin(Canvas& canvas, Vec2 centre, float radius, std::optional<Coins> worth) {
    canvas.circle(centre, radius, rgb(0xcf8a17));
    canvas.circle(centre, radius * 0.86F, theme::gold);
    if (!worth) return canvas.ring(centre, radius * 0.52F, radius * 0.13F, rgb(0xe3a22b));
    const float size = radius >= 20   ? theme::large
                       : radius >= 14 ? theme::body
                       : radius >= 11 ? theme::small
                                      : theme::tiny;
    canvas.text(text::numeral(worth->count()), Rect::around(centre, radius * 1.7F, radius),
                {size, theme::ink, Align::centre});
}

Vec2 bow_of(Vec2 from, Vec2 to, Vec2 window_middle) {
    const Vec2 aside = (to - from).across();
    return aside * std::copysign(0.16F, dot(aside, window_middle - from));
}

void CoinFlight::stage(Stage& stage, const Payment& payment, int pieces, const std::function<Coins&(Seat)>& total_of) {
    stage.then([=, this] {
        payment_ = payment;
        pieces_ = std::clamp(pieces, 1, most_pieces);
        if (payment.from) total_of(*payment.from) -= payment.coins;
    });
    stage.animate(seconds_for(std::clamp(pieces, 1, most_pieces)), [this](float t) { time_ = t; });
    stage.sound(sound_of(payment));
    stage.then([=, this] {
        payment_.reset();
        if (payment.to) total_of(*payment.to) += payment.coins;
    });
}

void CoinFlight::draw(Ui& ui, Vec2 from, Vec2 to) const {
    Canvas& canvas = ui.canvas;
    const std::string sum = text::numeral(payment_->coins.count());
    if (ui.reduces_motion()) {
        const auto fading = canvas.faded(between(time_, 0, 0.15F));
        const auto beside = [&](Vec2 purse) {
            return purse + Vec2{12, std::copysign(70.0F, canvas.middle().y - purse.y)};
        };
        if (payment_->from) draw_sum(canvas, beside(from), "−" + sum, theme::bad);
        if (payment_->to) draw_sum(canvas, beside(to), "+" + sum, theme::good);
        return;
    }

    const Vec2 bow = bow_of(from, to, canvas.middle());
    const float seconds = time_ * seconds_for(pieces_);
    for (int piece = pieces_ - 1; piece >= 0; --piece) {
        const float t = between(seconds - piece * seconds_apart, 0, flight_seconds);
        if (t <= 0 || t >= 1) continue;
        const float along = ease_in_out(t);
        const Vec2 at = mix(from, to, along) + bow * (arc(along) * (1 - 0.25F * (piece % 3)));
        canvas.glow(at + Vec2{0, 6}, {18, 16}, theme::black.faded(0.4F));
        draw_coin(canvas, at, 10 + 4 * arc(t));
    }

    const auto fading = canvas.faded(between(time_, 0, 0.15F));
    draw_sum(canvas, mix(from, to, 0.35F + 0.3F * ease_out(time_)) + bow * 0.5F, sum, theme::gold);
}

}  // namespace hanpan::games

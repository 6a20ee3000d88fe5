#include "app/games/celebration.hpp"
#include "app/games/football/broadcast.hpp"
#include "app/games/football/card_face.hpp"
#include "app/games/football/story.hpp"
#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

/// Comes quickly, stays, and goes quickly.
float presence(float time) {
    return between(time, 0, 0.1F) * (1 - between(time, 0.88F, 1));
}

}  // namespace

void Broadcast::draw(Ui& ui, Rect field, const text::Voice& voice) const {
    if (meeting_time_ < 1) draw_meeting(ui, field);
    if (dice_opacity_ > 0) {
        const auto fading = ui.canvas.faded(dice_opacity_);
        tray_.draw(ui, field.inset(20));
    }
    if (banner_time_ < 1) draw_banner(ui, field, voice);
}

/// Each card comes from its own side's end of the field.
void Broadcast::draw_meeting(Ui& ui, Rect field) const {
    Canvas& canvas = ui.canvas;
    const auto inside = canvas.clipped(field);
    const auto fading = canvas.faded(presence(meeting_time_));
    canvas.fill(field, theme::well.faded(0.6F), theme::radius);
    const float flown = games::springing(ui, 0, between(meeting_time_, 0, 0.32F));
    for (const Seat seat : every_seat(2)) {
        if (!revealed_[seat]) continue;
        const float way = seat == Seat{0} ? -1 : 1;
        const Vec2 centre = field.centre() + Vec2{way * mix(field.w / 2 + 120, 175, flown), 0};
        const auto tilted = canvas.transformed(Transform::about(centre, {1, 1}, way * mix(0.5F, 0.05F, flown)));
        const Rect card = Rect::around(centre, 230, 220);
        canvas.fill(card.inset(-6), theme::seat_color(seat), theme::radius + 5);
        draw_card(ui, card, *revealed_[seat]);
        canvas.circle(card.at(seat.index(), 0), 19, theme::well);
        seat_mark(canvas, seat, card.at(seat.index(), 0), 11);
    }
    const float met = between(meeting_time_, 0.2F, 0.42F);
    if (met <= 0) return;
    if (!ui.reduces_motion()) canvas.ring(field.centre(), 40 + 110 * ease_out(met), 5, theme::gold.faded(1 - met));
    const auto popping = canvas.scaled(field.centre(), games::springing(ui, 0, met));
    canvas.circle(field.centre(), 42, theme::gold);
    canvas.label(ui.say("football.versus"), field.centre(), {theme::title, theme::ink, Align::centre});
    if (const auto* play = std::get_if<Play>(&*latest_throw_); play != nullptr && play->was_thrown()) {
        const int modifier = playbook().modifier(play->offense, play->defense);
        const Color favoured = theme::seat_color(modifier > 0 ? play->seat : rival_of(play->seat));
        const Rect pill = Rect::around(field.centre() + Vec2{0, 152}, 170, 36);
        canvas.fill(pill, modifier == 0 ? theme::mute : favoured, 18);
        canvas.text(ui.say("football.versus.modifier", {{"n", modifier}}), pill,
                    {theme::large, theme::ink, Align::centre});
    }
}

void Broadcast::draw_banner(Ui& ui, Rect field, const text::Voice& voice) const {
    Canvas& canvas = ui.canvas;
    const text::Line line = *Story::tell(voice, *banner_);
    const auto* score = std::get_if<Score>(&*banner_);
    const Color color = line.seat ? theme::seat_color(*line.seat) : theme::gold;
    if (score != nullptr && score->kind == ScoreKind::touchdown) {
        games::draw_confetti(ui, field, {score->seat}, banner_time_);
    }
    const auto fading = canvas.faded(presence(banner_time_));

    const TextStyle headline{score != nullptr ? theme::huge : theme::heading,
                             score != nullptr ? theme::gold : theme::paper, Align::centre};
    const TextStyle detail{theme::body, theme::mute, Align::centre};
    const float width = std::max(canvas.text_width(line.headline, headline), canvas.text_width(line.detail, detail));
    const float height = headline.size * 1.4F + (line.detail.empty() ? 24 : 48);
    // During a play the banner keeps to the half of the field that the ball is not in.
    float down = 0.5F;
    if (play_) down = (play_->ball_at(1).x > 0) == (play_->offense == Seat{0}) ? 0.2F : 0.8F;
    const Rect box = Rect::around(field.at(0.5F, down), std::min(width + 120, field.w - 40), height);
    const auto popping = canvas.scaled(box.centre(), games::springing(ui, 0.8F, between(banner_time_, 0, 0.2F)));
    canvas.fill(box, theme::well.faded(0.94F), 16);
    canvas.outline(box, color, 2.5F, 16);
    if (line.seat) seat_mark(canvas, *line.seat, box.at(0, 0.5F) + Vec2{28, 0}, 11);
    Rect inside = box.inset(48, 12);
    canvas.text(line.headline, inside.cut_top(headline.size * 1.4F), headline);
    canvas.text(line.detail, inside, detail);
}

}  // namespace hanpan::football

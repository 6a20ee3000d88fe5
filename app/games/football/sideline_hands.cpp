#include "app/games/football/card_face.hpp"
#include "app/games/football/sideline.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::football {

using namespace ui;

void Sideline::draw_hands(Ui& ui, Rect box) {
    listen_for_card_keys(ui);
    for (std::size_t side = 0; side < hands_.size(); ++side) {
        Hand& hand = hands_[side];
        Rect room = box.column(static_cast<int>(side), static_cast<int>(hands_.size()), 28);
        draw_heading(ui, room.cut_top(30), hand);
        const Rect places = room.cut_bottom(card_size.y);
        for (int place = 0; place < std::ssize(hand.cards()); ++place) {
            draw_place(ui, places.column(place, 3, is_shared() ? 10 : 16), hand, place);
        }
        if (is_shared() && state_.picked[hand.seat]) {
            const Rect badge = places.centred(190, 52).moved({0, -50});
            ui.canvas.fill(badge, theme::well, 26);
            ui.canvas.outline(badge, theme::seat_color(hand.seat), 2, 26);
            ui.canvas.text(ui.say("football.hand.picked"), badge, {theme::large, theme::paper, Align::centre});
        }
    }
}

void Sideline::draw_heading(Ui& ui, Rect box, const Hand& hand) const {
    const std::string_view role = state_.phase == Phase::kickoff ? "kick"
                                  : hand.seat == state_.offense  ? "offense"
                                                                 : "defense";
    const bool is_up = may_act(hand) && &hand == &hands_[active()];
    const Color color = is_up ? theme::gold : theme::paper;
    std::string note = caption_of(ui.words(), hand, state_);
    if (table_.is_hot_seat()) {
        seat_mark(ui.canvas, hand.seat, box.cut_left(20, 8).centre(), 8);
        const std::string title = ui.words().word("football.hand.of", role, {{"who", table_.name(hand.seat)}});
        box.cut_left(ui.canvas.text(title, {box.x, box.y, box.w * 0.55F, box.h}, {theme::large, color}), 14);
        if (is_shared()) note = may_act(hand) ? ui.say("football.hand.secret") : "";
    } else {
        box.cut_left(ui.canvas.text(ui.words().word("football.hand", role), box, {theme::heading, color}), 18);
        if (state_.picked[hand.seat]) {
            note = ui.say("football.hand.waiting", {{"who", table_.name(rival_of(hand.seat))}});
        }
    }
    // The buttons beside one hand leave this line free.
    if (!is_shared()) box.w = games::Frame(ui.bounds()).board.right() - box.x;
    ui.canvas.text(note, box.moved({0, 2}), {theme::small, is_shared() ? theme::paper : theme::mute});
}

void Sideline::draw_place(Ui& ui, Rect box, Hand& hand, int place) {
    const Card card = hand.cards()[place];
    const bool is_current = &hand == &hands_[active()] && card == hand.highlighted();
    const std::string id = "place " + std::to_string(hand.seat.index()) + std::to_string(place);
    const auto waiting = ui.inert(!may_act(hand));
    // As in town, one click picks a card and a second plays it. On a shared screen that would skip the cover.
    if (!is_shared() && is_current && clicked_ == card && ui.clicked(box)) call(hand, card);
    const Control control = ui.control(id, box, {.is_choice = true, .is_current = is_current});
    if (control.is_pressed) {
        hand.highlight(card);
        last_touched_ = hand.seat;
        clicked_ = card;
    }
    if (control.is_hovered || control.is_focused) {
        std::string about = ui.words().word("football.about", card);
        // Beside one hand, the line over the cards explains the bars.
        if (hand.forecast && plays.contains(card))
            about += '\n' + ui.say(is_shared() ? "football.odds.bars" : "football.hand.varies");
        if (hand.forecast && defense_cards.contains(card)) about += '\n' + hand.forecast->summary(ui.words(), card);
        ui.tip(box.inset(0, -12), std::move(about));
    }
    // On a shared screen nothing may linger of the card that was highlighted.
    const bool is_raised = is_current && (may_act(hand) || !is_shared());
    const float lift = is_raised ? 10 : control.is_hovered ? 4 : 0;
    box.y -= is_shared() ? lift : ui.glide(id, lift);
    if (is_raised) ui.canvas.outline(box.inset(-4), theme::gold, 5, theme::radius + 4);
    draw_card(ui, box, card, {hand.odds(), is_shared() ? key_of(card) : digit_key(place + 1)});
    if (!may_act(hand) && !is_raised) ui.canvas.fill(box.inset(-1), theme::night.faded(0.62F), theme::radius);
}

}  // namespace hanpan::football

#include <fmt/format.h>

#include "app/games/town/plate.hpp"
#include "app/games/town/story.hpp"
#include "app/games/town/town_view.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::town {

using namespace ui;

namespace {

void draw_sold_out(Ui& ui, Rect card) {
    ui.canvas.fill(card.inset(-1), theme::night.faded(0.7F), card_radius);
    const Rect band = Rect::around(card.at(0.5F, 0.36F), std::min(card.w - 20, 104.0F), 26);
    ui.canvas.fill(band, theme::well, 13);
    ui.canvas.text(ui.say("town.sold_out"), band, {theme::small, theme::mute, Align::centre});
}

/// Who each colour pays, in the order in which they act.
void draw_colours(Ui& ui, Rect box) {
    const Rect inside = panel(ui.canvas, box);
    for (const Colour colour : every<Colour>) {
        Rect row = inside.row(static_cast<int>(colour), count_of<Colour>);
        draw_sign(ui.canvas, colour, row.cut_left(20, 8).centre(), 10);
        ui.canvas.text(ui.words().word("town.colour", colour), row, {theme::small, theme::mute});
    }
}

Coins price_of(const Action& purchase) {
    const auto* buy = std::get_if<Buy>(&purchase);
    return buy != nullptr ? cost_of(buy->card) : cost_of(std::get<Build>(purchase).landmark);
}

}  // namespace

void TownView::draw_market(Ui& ui, const Layout& layout) {
    for (const auto& [card, place] : layout.market) {
        // When a new pile comes, the others slide over to make room for it.
        const auto glide = [&, id = name_of(card)](char axis, float to) {
            return ui.reduces_motion() ? to : ui.glide(fmt::format("{}.{}", id, axis), to);
        };
        const Rect box{glide('x', place.x), glide('y', place.y), place.w, place.h};
        const int left = shown.supply[card];
        const int owned = shown.players[home_].cards[card];
        draw_card(ui, card, box);
        if (left > 0) draw_copies(ui, left, box);
        if (left == 0) draw_sold_out(ui, box);

        Note note = note_on(ui.words(), card, box);
        note.facts = ui.say("town.note.pile", {{"cost", cost_of(card)}, {"left", left}, {"owned", owned}});
        const bool is_refused = is_asked(Phase::buy) && Town::refusal(shown, shown.turn, Buy{card});
        if (left > 0 && is_refused) draw_dimmed(ui.canvas, box);
        if (owned > 0) draw_owned(ui.canvas, home_, owned, box);
        offer(ui, name_of(card), Buy{card}, std::move(note));
    }
    if (layout.spare) draw_colours(ui, *layout.spare);
}

void TownView::draw_town(Ui& ui, Rect box, Seat seat) {
    ui.canvas.fill(box, theme::panel, theme::radius);
    ui.canvas.outline(box, theme::seat_color(seat), 2, theme::radius);
    Rect inside = box.inset(16, 12);
    Rect heading = inside.cut_top(34, 10);
    if (pinned_ == seat) {
        if (button(ui, heading.cut_right(130, 14), ui.say("town.close"), {.key = Key::escape})) pinned_.reset();
    } else if (!is_asked(Phase::studio) && !is_asked(Phase::exchange)) {
        ui.canvas.text(ui.say("town.keep_open", {{"key", std::string(key_name(key_of(seat)))}}),
                       heading.cut_right(260, 14), {theme::small, theme::mute, Align::right, false});
    }
    seat_mark(ui.canvas, seat, heading.cut_left(22, 8).centre(), 10);
    heading.cut_left(ui.canvas.text(heading_for(ui, "town.town", seat), heading, {theme::large}), 16);
    ui.canvas.text(Story::standing(table.voice(), shown, seat), heading, {theme::small, theme::mute});

    if (seat != home_) {
        ui.canvas.text(ui.say("town.town.whose", {{"who", table.name(seat)}}), inside.cut_top(20, 8).moved({0, -4}),
                       {theme::small, theme::seat_color(seat)});
    }

    const Player& player = shown.players[seat];
    for (const auto& [card, place] : spread_out(player.cards, inside)) {
        draw_card(ui, card, place);
        draw_owned(ui.canvas, seat, player.cards[card], place);
        card_control(ui, fmt::format("owned.{}", name_of(card)), note_on(ui.words(), card, place), false);
    }
}

/// One click picks a card or a landmark, and a second buys it.
void TownView::offer(Ui& ui, std::string_view id, const Action& purchase, Note note) {
    const Rect box = note.beside;
    const bool is_picked = is_asked(Phase::buy) && pick_ == purchase;
    if (is_picked && is_own_pick_ && ui.clicked(box)) return play(ui, purchase);

    note.why_not = why_not_buy(ui, purchase);
    const bool is_for_sale = note.why_not.empty() && is_asked(Phase::buy);
    if (is_for_sale && std::holds_alternative<Build>(purchase)) ui.canvas.outline(box, theme::good, 2, card_radius);
    if (card_control(ui, id, std::move(note), is_picked) && is_for_sale) {
        pick_ = purchase;
        is_own_pick_ = true;
    }
    const bool is_read = note_ && note_->beside == box;
    if (is_read && purchase != just_bought_) pointed_at_ = purchase;
    if (!is_read && purchase == just_bought_) just_bought_.reset();
}

/// Makes a card that has been drawn something to point at and pick. Returns whether it was picked just now.
bool TownView::card_control(Ui& ui, std::string_view id, Note note, bool is_picked) {
    const Rect box = note.beside;
    const Control control =
        ui.control(id, box, {.is_choice = picks_by_arriving(), .is_current = is_picked, .why_not = note.why_not});
    if (is_picked) draw_picked(ui.canvas, box);
    // A guide does the explaining, and its speech lies over the cards: a note or a ring would compete with it.
    const bool is_read = control.is_hovered && !table.is_guided();
    if (control.is_focused || (is_read && !is_picked)) focus_ring(ui.canvas, box, card_radius);
    if ((control.is_focused && !table.is_guided()) || (is_read && !note_)) note_ = std::move(note);
    // The note says why not, so the usual tip or toast would say it twice.
    if (control.is_focused || control.is_hovered) ui.tip(box, {});
    if (note_ && note_->beside == box && ui.standing_toast() == note_->why_not) ui.toast({});
    return control.is_pressed;
}

std::string TownView::why_not_buy(const Ui& ui, const Action& purchase) const {
    if (table.is_watching() || show_.is_running() || shown.phase == Phase::over) return {};
    const std::optional<Refusal> refusal = Town::refusal(shown, home_, purchase);
    if (refusal != Refusal::not_enough_coins) return why_not(home_, purchase);
    return ui.say("town.why.short", {{"n", price_of(purchase) - shown.players[home_].coins}});
}

}  // namespace hanpan::town

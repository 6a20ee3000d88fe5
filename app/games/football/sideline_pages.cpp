#include "app/games/football/card_face.hpp"
#include "app/games/football/card_page.hpp"
#include "app/games/football/sideline.hpp"
#include "app/games/football/story.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::football {

using namespace ui;

namespace {

constexpr float page_width = 1220;
constexpr float foot_height = 44;
/// A dialog's own margins, and the foot with its gap.
constexpr float page_margins = 56 + foot_height + theme::gap;

}  // namespace

bool close_button(Ui& ui, Rect foot, Key key) {
    return button(ui, foot.cut_right(200), ui.say("football.hand.close"), {.key = key, .is_main = true}) ||
           ui.pressed(Key::escape);
}

void Sideline::draw_page(Ui& ui) {
    if (page_ == Page::none) return;
    listen_for_card_keys(ui);
    if (page_ == Page::playbook) draw_playbook(ui);
    if (page_ == Page::card) draw_chart(ui);
    if (page_ == Page::cover) draw_cover(ui);
}

void Sideline::draw_playbook(Ui& ui) {
    Hand& hand = hands_[active()];
    const CardGroup cards = cards_for(state_, hand.seat);
    const int count = static_cast<int>(cards.size());
    const int across = count == std::ssize(offense_cards) ? 6 : 5;
    const int rows = (count + across - 1) / across;
    const float card_height = rows > 2 ? 196 : card_size.y;
    Rect page = dialog(ui, {page_width, page_margins + 36 + rows * (card_height + theme::gap)});
    Rect head = page.cut_top(36, theme::gap);
    head.cut_left(ui.canvas.text(ui.say("football.hand.playbook"), head, {theme::heading}), 16);
    ui.canvas.text(down_and_distance(ui.words(), state_), head, {theme::large, theme::gold});
    const Rect foot = page.cut_bottom(foot_height, theme::gap);
    std::string hint = ui.say(is_shared() ? "football.playbook.secret_hint" : "football.playbook.hint");
    if (!state_.is_snap()) hint.clear();
    for (int index = 0; index < count; ++index) {
        const Card card = cards[index];
        const Rect box = page.cell(index, across, rows, theme::gap);
        const Control control = ui.control(name_of(card), box, {.is_current = card == hand.highlighted()});
        draw_card(ui, box, card, {hand.odds(), key_of(card)});
        if (control.is_hovered || control.is_focused) {
            ui.canvas.outline(box.inset(-4), theme::gold, 5, theme::radius + 4);
            hint = ui.words().word("football.about", card);
        }
        if (control.is_pressed) {
            hand.highlight(card);
            page_ = Page::none;
        }
    }
    ui.canvas.text(hint, {foot.x, foot.y, foot.w - 220, foot.h}, {theme::body, theme::mute});
    if (close_button(ui, foot, Key::tab)) page_ = Page::none;
}

void Sideline::draw_chart(Ui& ui) {
    const Card card = hands_[active()].highlighted();
    Rect page = dialog(ui, {page_width, page_margins + card_page_height(card, table_.has_coach())});
    if (close_button(ui, page.cut_bottom(foot_height, theme::gap), Key::i)) page_ = Page::none;
    draw_card_page(ui, page, card, state_.to_gain(), table_.has_coach());
}

void Sideline::draw_cover(Ui& ui) {
    const Seat next = hands_[active()].seat;
    ui.canvas.fill(ui.bounds(), theme::night);
    Rect page = ui.bounds().centred(760, 440);
    draw_card_back(ui.canvas, page.cut_top(220, 28).centred(160, 220), rival_of(next));
    ui.canvas.text(ui.say("football.cover.title", {{"who", table_.name(next)}}), page.cut_top(48, 4),
                   {theme::title, theme::gold, Align::centre});
    ui.canvas.text(ui.say("football.cover.text", {{"who", table_.name(rival_of(next))}}), page.cut_top(30, 30),
                   {theme::body, theme::mute, Align::centre});
    if (button(ui, page.cut_top(theme::button_height).centred(280, theme::button_height),
               ui.say("football.cover.ready"), {.is_main = true})) {
        page_ = Page::none;
    }
}

}  // namespace hanpan::football

#include "app/screens/chat_panel.hpp"

#include <algorithm>

#include "app/screens/party.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;
using net::Reaction;

namespace {

constexpr Key chat_key = Key::f2;
constexpr Key reactions_key = Key::f3;
constexpr float field_height = 44;
constexpr Vec2 drawer_size{380, 440};
constexpr Vec2 strip_size{380, 92};
/// A held key or an eager finger must not fill everyone's screen.
constexpr double seconds_between_reactions = 0.4;

Key key_of(Reaction reaction) {
    return digit_key(static_cast<int>(reaction) + 1);
}

Rect reactions_button(Rect row) {
    return row.cut_right(84);
}

Rect chat_button(Rect row) {
    row.cut_right(84, 8);
    return row;
}

/// As near to the buttons as the window allows.
Rect above(const Ui& ui, Rect buttons, Vec2 size) {
    const float x = std::clamp(buttons.centre().x - size.x / 2, 8.0F, ui.bounds().w - size.x - 8);
    return {x, std::max(8.0F, buttons.y - size.y - 8), size.x, size.y};
}

void draw_floating(Canvas& canvas, Rect box) {
    canvas.shadow(box.moved({0, 6}), theme::black.faded(0.6F), theme::radius, 22);
    canvas.fill(box.inset(-1.5F), theme::mute.faded(0.6F), theme::radius + 1.5F);
}

}  // namespace

void ChatPanel::draw(Ui& ui, Party& party, const std::function<void()>& under) {
    if (party.has_ended || !(dock_ || buttons_)) {
        open_ = Open::nothing;
    } else {
        take_input(ui, party);
    }
    const auto strip = [&] { return above(ui, *buttons_, strip_size); };
    const bool is_on_strip = open_ == Open::reactions && buttons_ && ui.is_pointing_at(strip());
    // The strip takes only its own clicks and digits: a round in real time is steered on while it is open.
    const bool is_taken = open_ == Open::field || (is_on_strip && ui.pending<Click>());
    dock_.reset();
    buttons_.reset();
    {
        const auto inert = ui.inert(is_taken);
        under();
    }

    if (dock_) {
        if (open_ == Open::field) draw_panel(ui, *dock_, party);
    } else if (buttons_ && open_ == Open::field) {
        draw_floating(ui.canvas, drawer(ui));
        draw_panel(ui, drawer(ui), party);
    } else if (buttons_ && open_ == Open::reactions) {
        if (bubbles_room_) log.draw_bubbles(ui, *bubbles_room_, {}, party.roster);
        draw_floating(ui.canvas, strip());
        draw_reactions(ui, panel(ui.canvas, strip()), party);
    } else if (buttons_ && bubbles_room_) {
        log.draw_bubbles(ui, *bubbles_room_, {}, party.roster);
    } else if (buttons_) {
        log.draw_bubbles(ui, room_for_bubbles(kept_clear_.bottom(), buttons_->y), room_for_bubbles(0, kept_clear_.y),
                         party.roster);
    }
}

Rect ChatPanel::drawer(const Ui& ui) const {
    return bubbles_room_.value_or(above(ui, buttons_.value_or(Rect{}), drawer_size));
}

Rect ChatPanel::room_for_bubbles(float top, float bottom) const {
    const Rect column = kept_clear_.w > 0 ? kept_clear_.inset(4, 0) : buttons_.value_or(Rect{}).inset(-8, 0);
    return {column.x, top, column.w, bottom - top - 6};
}

float ChatPanel::keep_clear(Ui& ui, Rect stretch, const Party& party) {
    kept_clear_ = stretch;
    if (!buttons_ || open_ != Open::nothing) return 0;
    return log.height_of_bubbles(ui, room_for_bubbles(stretch.bottom(), buttons_->y), party.roster);
}

bool ChatPanel::needs_room(Ui& ui, const Party& party) const {
    if (!party.can_talk()) return false;
    return open_ == Open::field || log.height_of_bubbles(ui, ui.bounds(), party.roster) > 0;
}

void ChatPanel::dock(Ui& ui, Rect box, Party& party) {
    dock_ = box;
    if (open_ != Open::field) draw_panel(ui, box, party);
}

void ChatPanel::draw_buttons(Ui& ui, Rect row) {
    stand_at(row);
    are_buttons_in_reach_ = !ui.is_inert();
    const std::string label = ui.say(log.unread() > 0 ? "chat.unread" : "chat", {{"n", std::min(log.unread(), 99)}});
    if (button(ui, chat_button(row), label, {.key = chat_key, .leaves_key = true})) toggle(ui, Open::field);
    if (log.unread() > 0) ui.canvas.outline(chat_button(row), theme::gold, 1.5F, std::min(theme::radius, row.h / 3.5F));

    Rect face = reactions_button(row);
    if (button(ui, face, "", {.key = reactions_key, .leaves_key = true})) toggle(ui, Open::reactions);
    if (ui.is_pointing_at(face) && open_ == Open::nothing) ui.tip(face, ui.say("chat.react"));
    draw_reaction(ui.canvas, face.cut_left(44).centred(26, 26), Reaction::laugh);
}

void ChatPanel::stand_at(Rect row) {
    buttons_ = row;
    kept_clear_ = {};
    bubbles_room_.reset();
    are_buttons_in_reach_ = false;
}

void ChatPanel::take_input(Ui& ui, Party& party) {
    const bool takes_clicks = buttons_ && (are_buttons_in_reach_ || open_ != Open::nothing);
    if (ui.pressed(chat_key) || (takes_clicks && ui.clicked(chat_button(*buttons_)))) toggle(ui, Open::field);
    if (ui.pressed(reactions_key) || (takes_clicks && ui.clicked(reactions_button(*buttons_)))) {
        toggle(ui, Open::reactions);
    }
    if (open_ == Open::nothing) return;

    if (ui.pressed(Key::escape)) return toggle(ui, open_);
    if (const auto* click = ui.pending<Click>()) {
        const Rect own = dock_ ? *dock_ : open_ == Open::field ? drawer(ui) : above(ui, *buttons_, strip_size);
        if (!own.contains(click->at)) return toggle(ui, open_);
    }
    for (const Reaction reaction : every<Reaction>) {
        if (open_ == Open::reactions && ui.pressed(key_of(reaction))) react(ui, party, reaction);
    }
}

void ChatPanel::toggle(Ui& ui, Open wanted) {
    open_ = open_ == wanted ? Open::nothing : wanted;
    ui.focus().clear();
}

void ChatPanel::draw_panel(Ui& ui, Rect box, Party& party) {
    Rect inside = panel(ui.canvas, box);
    Rect heading = inside.cut_top(24, 4);
    if (open_ == Open::field) key_cap(ui.canvas, heading.inset(0, -3), Key::escape);
    ui.canvas.text(ui.say("chat"), heading.cut_left(200), {theme::small, theme::mute});
    draw_field(ui, inside.cut_bottom(field_height, 8), party);
    draw_reactions(ui, inside.cut_bottom(open_ == Open::reactions ? 60 : 36, 8), party);
    log.draw(ui, inside, party.roster);
}

void ChatPanel::draw_field(Ui& ui, Rect box, Party& party) {
    if (open_ != Open::field) {
        if (button(ui, box, ui.say("chat.open"), {.key = chat_key, .leaves_key = true})) toggle(ui, Open::field);
        return;
    }
    const Rect send = box.cut_right(field_height, 8);
    field_->draw(ui, box, ui.say("chat.hint"));
    const Control control = ui.control("send", send, {.is_main = true});
    const std::string line = net::clean_chat(field_->text());
    ui.canvas.fill(send, line.empty() ? theme::raised : theme::gold, 10);
    if (control.is_focused) focus_ring(ui.canvas, send, 10);
    const Vec2 centre = send.centre();
    const Color arrow = line.empty() ? theme::mute : theme::ink;
    ui.canvas.line(centre + Vec2{0, 8}, centre + Vec2{0, -7}, 2.5F, arrow);
    ui.canvas.path({centre + Vec2{-7, -1}, centre + Vec2{0, -8}, centre + Vec2{7, -1}}, 2.5F, arrow);
    if (!control.is_pressed) return;

    // It stays open after a line, so that an Enter too many makes no move.
    line.empty() ? toggle(ui, Open::field) : party.session->chat(line);
    field_->set_text("");
}

void ChatPanel::draw_reactions(Ui& ui, Rect row, Party& party) {
    const bool shows_keys = open_ == Open::reactions;
    if (dock_ && open_ == Open::nothing) row.w -= key_cap(ui.canvas, row, reactions_key) + 4;
    for (const Reaction reaction : every<Reaction>) {
        Rect box = row.column(static_cast<int>(reaction), count_of<Reaction>, 2);
        const Control control = ui.control("react " + std::string(name_of(reaction)), box);
        if (control.is_hovered || control.is_focused) {
            ui.canvas.fill(box, theme::raised, 10);
            ui.tip(box, ui.words().word("reaction", reaction));
        }
        if (control.is_focused) focus_ring(ui.canvas, box, 10);
        if (control.is_pressed) react(ui, party, reaction);
        if (shows_keys) key_cap(ui.canvas, box.cut_bottom(26).centred(20, 26), key_of(reaction));
        draw_reaction(ui.canvas, box.inset(2), reaction);
    }
}

void ChatPanel::react(Ui& ui, Party& party, Reaction reaction) {
    if (open_ == Open::reactions) toggle(ui, open_);
    if (ui.now() < may_react_at_) return;
    may_react_at_ = ui.now() + seconds_between_reactions;
    party.session->react(reaction);
}

}  // namespace hanpan::screens

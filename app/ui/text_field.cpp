#include "app/ui/text_field.hpp"

#include <algorithm>

#include "app/text/keyboard.hpp"
#include "app/text/unicode.hpp"
#include "app/ui/pad_cap.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::ui {
namespace {

constexpr TextStyle style{.size = theme::large};
constexpr float corner = 10;

}  // namespace

TextField::TextField(std::string_view text, int longest, Script script) : line_(longest), script_(script) {
    set_text(text);
}

std::string TextField::text() const {
    return text::encode(line_.letters());
}

void TextField::set_text(std::string_view text) {
    line_.select_all();
    line_.erase(1);
    line_.insert(text::decode(text));
    line_.select_all();
    is_edited_ = false;
}

bool TextField::draw(Ui& ui, Rect box, std::string_view hint, bool is_active) {
    const bool can_compose = script_ == Script::any && HangulComposer::is_available();
    const text::Language language = ui.words().language();
    if (std::exchange(language_, language) != language) types_hangul_ = can_compose && language == text::Language::ko;
    const Rect switch_box = can_compose ? box.cut_right(box.h, 8) : Rect{};
    Rect inside = box.centred(box.w - 28, 28);
    const bool offers_keyboard = is_active && ui.devices().is_gamepad_in_use;
    const Rect cap_box = offers_keyboard ? inside.cut_right(24, 8) : Rect{};

    const bool is_clicked = take_pointer(ui, box, inside.x - scroll_);
    if (is_active) {
        ui.claim_typing();
        const std::u32string before = line_.letters();
        take_typing(ui);
        if (const auto* press = ui.pending<KeyPress>(); press != nullptr && take_key(ui, *press)) ui.take_event();
        is_edited_ |= line_.letters() != before;
    }
    const Control control = ui.control(id_at(box), box, {.is_choice = true, .is_current = is_active});
    if (can_compose) draw_switch(ui, switch_box);

    Canvas& canvas = ui.canvas;
    canvas.fill(box, theme::well, corner);
    canvas.outline(box, is_active ? theme::gold : theme::raised, 1.5F, corner);
    if (control.is_focused) focus_ring(canvas, box, corner);
    if (line_.letters().empty()) canvas.text(hint, inside.inset(6, 0), {.color = theme::mute, .bold = false});
    draw_letters(canvas, inside, is_active);
    if (offers_keyboard) pad_cap(canvas, cap_box.inset(0, -2), PadButton::y);
    return is_clicked || control.is_pressed;
}

void TextField::take_typing(Ui& ui) {
    const auto* typed = ui.pending<Typed>();
    if (typed == nullptr) return;
    if (typed->is_pasted) {
        line_.paste(typed->letters);
    } else {
        // The keyboard on the screen pastes all but its Hangul keys.
        if (ui.devices().is_gamepad_in_use) types_hangul_ = true;
        const bool with_shift = ui.devices().holds(Key::left_shift) || ui.devices().holds(Key::right_shift);
        for (const char32_t letter : typed->letters) type(letter, with_shift);
    }
    is_edited_ = true;
    ui.take_event();
}

void TextField::type(char32_t letter, bool with_shift) {
    const bool is_letter_key = (letter >= U'a' && letter <= U'z') || (letter >= U'A' && letter <= U'Z');
    if (script_ != Script::any) {
        line_.insert(text::as_latin_keys({&letter, 1}));
    } else if (letter == U' ' && with_shift && HangulComposer::is_available()) {
        types_hangul_ = !types_hangul_;
    } else if (types_hangul_ && is_letter_key) {
        line_.compose(static_cast<char>(letter));
    } else {
        line_.insert({&letter, 1});
    }
}

bool TextField::take_key(Ui& ui, const KeyPress& press) {
    if (take_clipboard_key(ui, press)) return true;
    const int way = press.key == Key::left || press.key == Key::backspace ? -1 : 1;
    // The words of a secret must not show in how the cursor moves.
    const bool by_word = press.with_control && script_ != Script::secret;
    switch (press.key) {
    case Key::backspace:
    case Key::del: line_.erase(way, by_word); return true;
    case Key::home: line_.move_to(0, press.with_shift); return true;
    case Key::end: line_.move_to(line_.letters().size(), press.with_shift); return true;
    case Key::left:
    case Key::right:
        // The arrows move the focus instead once that is on a button, and always on a gamepad.
        if (line_.letters().empty() || ui.focus().takes_enter() || press.button != PadButton::none) return false;
        if (press.with_shift || line_.selection().empty()) {
            line_.move_to(line_.beside_cursor(way, by_word), press.with_shift);
        } else {
            line_.move_to(way < 0 ? line_.selection_start() : line_.selection_end());
        }
        return true;
    default: return false;
    }
}

bool TextField::take_clipboard_key(Ui& ui, const KeyPress& press) {
    const auto is_with_control = [&](Key key) { return press.with_control && press.key == key; };
    const auto is_with_shift = [&](Key key) { return press.with_shift && press.key == key; };
    const bool cuts = is_with_control(Key::x) || is_with_shift(Key::del);
    if (is_with_control(Key::a)) {
        line_.select_all();
    } else if (is_with_control(Key::v) || is_with_shift(Key::insert)) {
        ui.paste();
    } else if (cuts || is_with_control(Key::c) || is_with_control(Key::insert)) {
        if (script_ == Script::secret || line_.selection().empty()) return true;
        ui.copy(text::encode(line_.selection()));
        if (cuts) line_.erase(1);
    } else {
        return false;
    }
    return true;
}

/// `left` is where the text starts. Returns whether the field was clicked.
bool TextField::take_pointer(Ui& ui, Rect box, float left) {
    const auto* click = ui.pending<Click>();
    if (click == nullptr || !box.contains(click->at)) {
        // Once more after the button has come up, for the last of the way.
        if (is_dragged_) line_.move_to(place_at(ui.canvas, ui.pointer().x - left), true);
        is_dragged_ &= ui.is_dragging();
        if (is_dragged_ && !box.contains(ui.pointer())) ui.keep_moving();
        return false;
    }
    const std::size_t place = place_at(ui.canvas, click->at.x - left);
    is_dragged_ = click->count == 1 && ui.is_dragging();
    if (click->count == 1) {
        line_.move_to(place, click->with_shift);
    } else if (click->count == 2 && script_ != Script::secret) {
        line_.select_word_at(place);
    } else {
        line_.select_all();
    }
    is_edited_ = true;
    ui.take_event();
    return true;
}

void TextField::draw_switch(Ui& ui, Rect box) {
    if (button(ui, box, types_hangul_ ? "가" : "A")) types_hangul_ = !types_hangul_;
    if (ui.is_pointing_at(box)) ui.tip(box, ui.say("name.switch_script"));
}

void TextField::draw_letters(Canvas& canvas, Rect inside, bool is_active) {
    const std::size_t length = line_.letters().size();
    const float width = offset_of(canvas, length);
    const float cursor = offset_of(canvas, line_.cursor());
    scroll_ = std::clamp(std::clamp(scroll_, cursor - inside.w, cursor), 0.0F, std::max(0.0F, width - inside.w));

    const auto clip = canvas.clipped(inside.inset(-2, -8));
    const auto stretch = [&](std::size_t from, std::size_t to) {
        const float start = offset_of(canvas, from);
        return Rect{inside.x - scroll_ + start, inside.y, offset_of(canvas, to) - start, inside.h};
    };
    if (is_active && !line_.selection().empty())
        canvas.fill(stretch(line_.selection_start(), line_.selection_end()), theme::gold.faded(0.3F));
    canvas.text(shown(length), stretch(0, length), style);
    if (!is_active) return;
    if (const std::size_t forming = line_.forming().size(); forming > 0)
        canvas.fill(stretch(line_.cursor() - forming, line_.cursor()).cut_bottom(2), theme::gold);
    // It does not blink, so that the window can rest.
    canvas.fill({inside.x - scroll_ + cursor, inside.y, 2, inside.h}, theme::gold);
}

std::string TextField::shown(std::size_t place) const {
    return text::encode(script_ == Script::secret ? std::u32string(place, U'•') : line_.letters().substr(0, place));
}

float TextField::offset_of(Canvas& canvas, std::size_t place) const {
    return canvas.text_width(shown(place), style);
}

std::size_t TextField::place_at(Canvas& canvas, float offset) const {
    std::size_t place = 0;
    while (place < line_.letters().size() && offset_of(canvas, place) + offset_of(canvas, place + 1) < 2 * offset)
        ++place;
    return place;
}

}  // namespace hanpan::ui

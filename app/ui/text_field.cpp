#include "app/ui/text_field.hpp"

#include <algorithm>

#include "app/text/keyboard.hpp"
#include "app/text/unicode.hpp"

namespace hanpan::ui {

TextField::TextField(std::string_view text, int longest, Script script)
    : letters_(text::decode(text)), cursor_(letters_.size()), longest_(longest), script_(script) {}

std::string TextField::text() const {
    return text::encode(letters_);
}

void TextField::draw(Ui& ui, Rect box, std::string_view hint) {
    ui.claim_typing();
    edit(ui);
    if (ui.clicked(box)) is_selected_ = !is_selected_;

    Canvas& canvas = ui.canvas;
    canvas.fill(box, theme::well, 10);
    canvas.outline(box, theme::gold, 1.5F, 10);
    const Rect inside = box.inset(14, 12);
    const auto clip = canvas.clipped(inside.inset(-2, -8));
    const TextStyle style{.size = theme::large};
    const float width = canvas.text_width(text(), style);
    const float cursor = canvas.text_width(text::encode(letters_.substr(0, cursor_)), style);
    const Rect line{inside.x - std::max(0.0F, cursor - inside.w), inside.y, width, inside.h};
    if (is_selected_) canvas.fill(line, theme::gold.faded(0.3F));
    canvas.text(text(), line, style);
    if (letters_.empty()) canvas.text(hint, inside.inset(6, 0), {.color = theme::mute, .bold = false});
    // It does not blink, so that the window can rest.
    canvas.fill({line.x + cursor, line.y, 2, line.h}, theme::gold);
}

void TextField::edit(Ui& ui) {
    const auto move_to = [this](std::size_t place) {
        cursor_ = std::min(place, letters_.size());
        is_selected_ = false;
    };
    insert(ui.typed());
    if (ui.pressed(Key::backspace) && !erase_selection() && cursor_ > 0) letters_.erase(--cursor_, 1);
    if (ui.pressed(Key::del) && !erase_selection()) letters_.erase(cursor_, 1);
    if (ui.pressed(Key::home)) move_to(0);
    if (ui.pressed(Key::end)) move_to(letters_.size());
    // Once the focus is on a button, the arrows move that.
    if (letters_.empty() || ui.focus().takes_enter()) return;
    if (ui.pressed(Key::left)) move_to(cursor_ == 0 ? 0 : cursor_ - 1);
    if (ui.pressed(Key::right)) move_to(cursor_ + 1);
}

void TextField::insert(std::u32string_view typed) {
    std::u32string letters(script_ == Script::latin ? text::as_latin_keys(typed) : typed);
    std::erase_if(letters, [](char32_t letter) { return letter < U' ' || (letter >= 0x7f && letter < 0xa0); });
    if (letters.empty()) return;
    erase_selection();
    letters.resize(std::min(letters.size(), longest_ - std::min(longest_, letters_.size())));
    letters_.insert(cursor_, letters);
    cursor_ += letters.size();
}

bool TextField::erase_selection() {
    if (!std::exchange(is_selected_, false)) return false;
    letters_.clear();
    cursor_ = 0;
    return true;
}

}  // namespace hanpan::ui

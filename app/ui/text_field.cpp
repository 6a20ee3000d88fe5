#include "app/ui/text_field.hpp"

#include <algorithm>

#include "app/text/keyboard.hpp"
#include "app/text/unicode.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::ui {

TextField::TextField(std::string_view text, int longest, Script script)
    : letters_(text::decode(text)), cursor_(letters_.size()), longest_(longest), script_(script) {}

std::string TextField::text() const {
    return text::encode(letters_);
}

void TextField::draw(Ui& ui, Rect box, std::string_view hint) {
    ui.claim_typing();
    if (!types_hangul_) types_hangul_ = ui.words().language() == text::Language::ko;
    if (script_ == Script::any) draw_switch(ui, box.cut_right(box.h, 8));
    edit(ui);
    if (ui.clicked(box)) {
        is_selected_ = !is_selected_;
        composer_.reset();
    }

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
    const float forming = canvas.text_width(text::encode(composer_.forming()), style);
    canvas.fill({line.x + cursor - forming, line.bottom() - 2, forming, 2}, theme::gold);
    // It does not blink, so that the window can rest.
    canvas.fill({line.x + cursor, line.y, 2, line.h}, theme::gold);
}

void TextField::edit(Ui& ui) {
    const auto move_to = [this](std::size_t place) {
        cursor_ = std::min(place, letters_.size());
        is_selected_ = false;
        composer_.reset();
    };
    const std::u32string typed = ui.typed();
    const auto is_held = [&](Key key) { return ui.devices().held[static_cast<std::size_t>(key)]; };
    if (typed.size() == 1) {
        type(typed[0], is_held(Key::left_shift) || is_held(Key::right_shift));
    } else if (!typed.empty()) {
        const Restore pasted(types_hangul_, std::optional(false));
        for (const char32_t letter : typed) type(letter, false);
    }
    if (!composer_.forming().empty() && ui.pressed(Key::backspace)) {
        take_back_forming();
        composer_.erase();
        insert(composer_.forming());
    }
    if (ui.pressed(Key::backspace) && !erase_selection() && cursor_ > 0) letters_.erase(--cursor_, 1);
    if (ui.pressed(Key::del) && !erase_selection()) letters_.erase(cursor_, 1);
    if (ui.pressed(Key::home)) move_to(0);
    if (ui.pressed(Key::end)) move_to(letters_.size());
    // Once the focus is on a button, the arrows move that.
    if (letters_.empty() || ui.focus().takes_enter()) return;
    if (ui.pressed(Key::left)) move_to(cursor_ == 0 ? 0 : cursor_ - 1);
    if (ui.pressed(Key::right)) move_to(cursor_ + 1);
}

void TextField::draw_switch(Ui& ui, Rect box) {
    if (button(ui, box, *types_hangul_ ? "가" : "A")) types_hangul_ = !*types_hangul_;
    if (ui.is_pointing_at(box)) ui.tip(box, ui.say("name.switch_script"));
}

void TextField::type(char32_t letter, bool with_shift) {
    if (letter < U' ' || (letter >= 0x7f && letter < 0xa0)) return;
    if (script_ == Script::latin) return insert(text::as_latin_keys({&letter, 1}));

    const bool is_letter_key = (letter >= U'a' && letter <= U'z') || (letter >= U'A' && letter <= U'Z');
    if (*types_hangul_ && is_letter_key) {
        take_back_forming();
        insert(composer_.type(static_cast<char>(letter)));
        if (letters_.size() >= longest_ && !is_selected_) composer_.reset();
        return insert(composer_.forming());
    }
    composer_.reset();
    if (letter == U' ' && with_shift) {
        types_hangul_ = !*types_hangul_;
    } else {
        insert({&letter, 1});
    }
}

void TextField::insert(std::u32string_view letters) {
    if (letters.empty()) return;
    erase_selection();
    letters = letters.substr(0, longest_ - std::min(longest_, letters_.size()));
    letters_.insert(cursor_, letters);
    cursor_ += letters.size();
}

void TextField::take_back_forming() {
    const std::size_t length = composer_.forming().size();
    letters_.erase(cursor_ -= length, length);
}

bool TextField::erase_selection() {
    if (!std::exchange(is_selected_, false)) return false;
    letters_.clear();
    cursor_ = 0;
    return true;
}

}  // namespace hanpan::ui

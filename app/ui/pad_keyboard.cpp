#include "app/ui/pad_keyboard.hpp"

#include <array>

#include "app/text/unicode.hpp"
#include "app/ui/hangul_composer.hpp"
#include "app/ui/pad_cap.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::ui {
namespace {

constexpr int rows = 4;
constexpr int columns = 12;
constexpr std::string_view plain_keys = "1234567890-=qwertyuiop[]asdfghjkl:'@zxcvbnm,.?!/";
constexpr std::string_view shifted_keys = "~`#$%^&*()_+QWERTYUIOP{}ASDFGHJKL;\"|ZXCVBNM<>?!\\";
static_assert(plain_keys.size() == std::size_t{rows} * columns && shifted_keys.size() == plain_keys.size());

Typed literally(char key) {
    return {{static_cast<char32_t>(key)}, true};
}

std::string hangul_on(char key) {
    HangulComposer composer;
    composer.type(key);
    return text::encode(composer.forming());
}

}  // namespace

Event PadKeyboard::take(Event event) {
    const auto* press = std::get_if<KeyPress>(&event);
    if (!is_open_ || press == nullptr || press->button == PadButton::none) return event;
    const char key = key_at(row_, column_);
    switch (press->button) {
    case PadButton::a: return composes(key) ? Typed{{static_cast<char32_t>(key)}} : literally(key);
    case PadButton::x: return KeyPress{Key::backspace};
    case PadButton::y: return literally(' ');
    case PadButton::left_bumper: turn_page(-1); break;
    case PadButton::right_bumper: turn_page(1); break;
    case PadButton::direction:
        column_ = (column_ + columns + (press->key == Key::right) - (press->key == Key::left)) % columns;
        row_ = (row_ + rows + (press->key == Key::down) - (press->key == Key::up)) % rows;
        break;
    default: is_open_ = false;
    }
    return {};
}

void PadKeyboard::draw(Ui& ui) {
    if (const auto* press = ui.pending<KeyPress>(); press != nullptr && press->button == PadButton::y) {
        is_open_ = true;
        const bool is_korean = ui.words().language() == text::Language::ko && HangulComposer::is_available();
        page_ = is_korean ? Page::hangul : Page::latin;
    }
    is_open_ &= ui.is_typing() && ui.devices().is_gamepad_in_use;
    if (!is_open_) return;

    Canvas& canvas = ui.canvas;
    const Rect box = ui.bounds().inset(12).cut_bottom(246).centred(680, 246);
    canvas.shadow(box, theme::black.faded(0.6F), 16, 24);
    canvas.fill(box, theme::panel, 16);
    canvas.outline(box, theme::raised, 1.5F, 16);
    Rect inside = box.inset(14);
    draw_legend(ui, inside.cut_bottom(30, 8));
    for (int index = 0; index < rows * columns; ++index) {
        const Rect cap = inside.cell(index, columns, rows, 6);
        const char key = key_at(index / columns, index % columns);
        const bool is_current = index == row_ * columns + column_;
        canvas.fill(cap, is_current ? theme::gold : theme::raised, 8);
        canvas.text(composes(key) ? hangul_on(key) : std::string(1, key), cap,
                    {theme::large, is_current ? theme::ink : theme::paper, Align::centre});
    }
}

char PadKeyboard::key_at(int row, int column) const {
    return (page_ == Page::capitals || page_ == Page::tense_hangul ? shifted_keys : plain_keys)[row * columns + column];
}

bool PadKeyboard::composes(char key) const {
    return page_ >= Page::hangul && ((key >= 'a' && key <= 'z') || (key >= 'A' && key <= 'Z'));
}

void PadKeyboard::turn_page(int way) {
    const int pages = HangulComposer::is_available() ? 4 : 2;
    page_ = static_cast<Page>((static_cast<int>(page_) + pages + way) % pages);
}

void PadKeyboard::draw_legend(Ui& ui, Rect box) {
    constexpr std::array<std::pair<PadButton, std::string_view>, 5> legend{{{PadButton::b, "close"},
                                                                            {PadButton::right_bumper, "letters"},
                                                                            {PadButton::y, "space"},
                                                                            {PadButton::x, "erase"},
                                                                            {PadButton::a, "type"}}};
    for (const auto& [button, does] : legend) {
        box.w -= ui.canvas.text(ui.words().word("keyboard", does), box, {theme::small, theme::mute, Align::right}) + 8;
        box.w -= pad_cap(ui.canvas, box, button) + 28;
    }
}

}  // namespace hanpan::ui

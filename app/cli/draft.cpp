#include "app/cli/draft.hpp"

#include <utility>

#include "app/text/unicode.hpp"

namespace hanpan::cli {
namespace {

constexpr char with_ctrl(char letter) {
    return static_cast<char>(letter - '@');
}

bool is_control(char key) {
    return static_cast<unsigned char>(key) < ' ';
}

}  // namespace

Draft::Effect Draft::press(char key) {
    if (skips(key)) return Effect::none;
    switch (key) {
    case '\n': return Effect::enters;
    case with_ctrl('D'): return text_.empty() ? Effect::ends_input : Effect::none;
    case '\b':
    case '\x7f': erase_letter(); break;
    case with_ctrl('W'): erase_word(); break;
    case with_ctrl('U'): clear(); break;
    case '\x1b': escape_ = Escape::begun; break;
    case '\t': return press(' ');
    default:
        if (!is_control(key) && text_.size() <= longest_) text_ += key;
    }
    return Effect::none;
}

/// An arrow or a function key comes as Escape, then [ or O, and then anything up to a letter or a tilde.
bool Draft::skips(char key) {
    const Escape before = std::exchange(escape_, Escape::none);
    if (before == Escape::none || is_control(key)) return false;
    if (before == Escape::begun && key != '[' && key != 'O') return false;
    if (before == Escape::begun || key < '@' || key == '[') escape_ = Escape::in_sequence;
    return true;
}

void Draft::erase_letter() {
    std::u32string letters = text::decode(text_);
    if (!letters.empty()) letters.pop_back();
    text_ = text::encode(letters);
}

void Draft::erase_word() {
    text_.erase(text_.find_last_not_of(' ') + 1);
    text_.erase(text_.find_last_of(' ') + 1);
}

}  // namespace hanpan::cli

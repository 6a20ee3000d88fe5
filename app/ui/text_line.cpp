#include "app/ui/text_line.hpp"

#include <utility>

#include "app/text/unicode.hpp"
#include "net/player_text.hpp"

namespace hanpan::ui {
namespace {

constexpr std::u32string_view breaks = U"\t\n\v\f\r\u0085\u2028\u2029";
constexpr char32_t byte_order_mark = 0xfeff;

/// So that the parts of an address are words too.
bool parts_words(char32_t letter) {
    return std::u32string_view(U" .,:/").find(letter) != std::u32string_view::npos;
}

}  // namespace

void TextLine::move_to(std::size_t place, bool selects) {
    composer_.reset();
    cursor_ = std::min(place, letters_.size());
    if (!selects) anchor_ = cursor_;
}

void TextLine::select(std::size_t from, std::size_t to) {
    move_to(from);
    move_to(to, true);
}

void TextLine::select_word_at(std::size_t place) {
    move_to(place);
    while (anchor_ > 0 && !parts_words(letters_[anchor_ - 1])) --anchor_;
    while (cursor_ < letters_.size() && !parts_words(letters_[cursor_])) ++cursor_;
}

std::size_t TextLine::beside_cursor(int way, bool by_word) const {
    const std::size_t end = way < 0 ? 0 : letters_.size();
    std::size_t place = cursor_;
    if (!by_word) return place == end ? end : place + way;
    for (const bool is_gap : {true, false}) {
        while (place != end && parts_words(letters_[way < 0 ? place - 1 : place]) == is_gap) place += way;
    }
    return place;
}

void TextLine::insert(std::u32string_view letters) {
    std::u32string allowed(letters);
    std::erase_if(allowed, net::is_control);
    if (allowed.empty()) return;
    composer_.reset();
    replace_selection(allowed);
}

void TextLine::paste(std::u32string_view pasted) {
    std::u32string joined;
    bool is_after_break = false;
    for (const char32_t letter : pasted) {
        const bool is_break = breaks.find(letter) != std::u32string_view::npos;
        is_after_break |= is_break;
        if (is_break || letter == byte_order_mark) continue;
        if (std::exchange(is_after_break, false) && !joined.empty()) joined += U' ';
        joined += letter;
    }
    // Between two bars, since cleaning would take the spaces off its ends, and what was cut must come back whole.
    const std::u32string barred =
        text::decode(net::clean_text('|' + text::encode(joined) + '|', static_cast<int>(longest_) + 2));
    insert(std::u32string_view(barred).substr(1, barred.size() - (barred.size() > 1 && barred.back() == U'|' ? 2 : 1)));
}

void TextLine::compose(char key) {
    if (!forming().empty()) anchor_ = cursor_ - forming().size();
    replace_selection(composer_.type(key));
    if (letters_.size() + forming().size() > longest_) composer_.reset();
    replace_selection(forming());
}

void TextLine::erase(int way, bool by_word) {
    if (way < 0 && !by_word && !forming().empty()) {
        anchor_ = cursor_ - forming().size();
        composer_.erase();
    } else {
        move_to(anchor_ == cursor_ ? beside_cursor(way, by_word) : cursor_, true);
    }
    replace_selection(forming());
}

void TextLine::replace_selection(std::u32string_view letters) {
    const std::size_t start = selection_start();
    letters_.erase(start, selection_end() - start);
    letters = letters.substr(0, longest_ - letters_.size());
    letters_.insert(start, letters);
    anchor_ = cursor_ = start + letters.size();
}

}  // namespace hanpan::ui

#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "app/ui/hangul_composer.hpp"

namespace hanpan::ui {

/// The letters of a text field, with its cursor, its selection and the syllable that is forming. Places lie between
/// letters, from 0 to the length. It never holds a control character or more letters than its limit.
class TextLine {
public:
    explicit TextLine(int longest) : longest_(longest) {}

    const std::u32string& letters() const { return letters_; }
    std::size_t cursor() const { return cursor_; }
    std::size_t selection_start() const { return std::min(anchor_, cursor_); }
    std::size_t selection_end() const { return std::max(anchor_, cursor_); }
    std::u32string selection() const { return letters_.substr(selection_start(), selection_end() - selection_start()); }
    /// It is among the letters already, just before the cursor.
    std::u32string forming() const { return composer_.forming(); }

    /// If it `selects`, the other end of the selection stays where it is.
    void move_to(std::size_t place, bool selects = false);
    void select(std::size_t from, std::size_t to);
    void select_all() { select(0, letters_.size()); }
    void select_word_at(std::size_t place);
    /// The place a letter or a word from the cursor, to the left for -1 and to the right for 1.
    std::size_t beside_cursor(int way, bool by_word) const;

    // Each of these replaces the selection.
    void insert(std::u32string_view letters);
    /// As `insert`, but composed, and with one space for each run of line breaks and tabs inside the text.
    void paste(std::u32string_view pasted);
    /// Takes the Latin letter on a key of the Korean keyboard.
    void compose(char key);
    /// With no selection, erases up to `beside_cursor`, or takes back a key of the forming syllable.
    void erase(int way, bool by_word = false);

private:
    void replace_selection(std::u32string_view letters);

    std::u32string letters_;
    std::size_t cursor_ = 0;
    std::size_t anchor_ = 0;
    std::size_t longest_;
    HangulComposer composer_;
};

}  // namespace hanpan::ui

#pragma once

#include <cstddef>
#include <string>

namespace hanpan::cli {

/// A line that is being typed. It takes the terminal driver's own editing keys: Backspace, Ctrl+W, Ctrl+U and Ctrl+D.
class Draft {
public:
    enum class Effect { none, enters, ends_input };

    /// The text stops growing once it is longer than that.
    explicit Draft(std::size_t longest) : longest_(longest) {}

    /// One byte from the keyboard.
    Effect press(char key);

    const std::string& text() const { return text_; }
    void clear() { text_.clear(); }

private:
    enum class Escape { none, begun, in_sequence };

    bool skips(char key);
    void erase_letter();
    void erase_word();

    std::size_t longest_;
    std::string text_;
    Escape escape_ = Escape::none;
};

}  // namespace hanpan::cli

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/ui/text_line.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::ui {

/// One line that can be typed into. What it starts with is selected, so that typing replaces it.
class TextField {
public:
    enum class Script {
        any,     ///< Letter keys type Hangul or Latin letters, at first by the window's language. Shift+Space switches.
        latin,   ///< Keys type their Latin letters even with the keyboard in Hangul mode.
        secret,  ///< Likewise, but it shows as dots and cannot be copied.
    };

    TextField(std::string_view text, int longest, Script script = Script::any);

    std::string text() const;
    /// As if it had started with this.
    void set_text(std::string_view text);
    /// Leaves the text to be corrected, with the cursor at its end.
    void unselect() { line_.move_to(line_.letters().size()); }
    bool is_edited() const { return is_edited_; }

    /// An active field takes all typing, wherever the focus is, so a screen has at most one. Returns whether it was
    /// clicked or the focus has come to it, which is the caller's cue to make it the active one.
    bool draw(Ui& ui, Rect box, std::string_view hint = {}, bool is_active = true);

private:
    void take_typing(Ui& ui);
    void type(char32_t letter, bool with_shift);
    bool take_key(Ui& ui, const KeyPress& press);
    bool take_clipboard_key(Ui& ui, const KeyPress& press);
    bool take_pointer(Ui& ui, Rect box, float left);
    void draw_switch(Ui& ui, Rect box);
    void draw_letters(Canvas& canvas, Rect inside, bool is_active);

    /// Up to that place.
    std::string shown(std::size_t place) const;
    float offset_of(Canvas& canvas, std::size_t place) const;
    std::size_t place_at(Canvas& canvas, float offset) const;

    TextLine line_;
    Script script_;
    std::optional<text::Language> language_;  ///< The window's, as of the last pass.
    bool types_hangul_ = false;
    bool is_edited_ = false;
    bool is_dragged_ = false;
    float scroll_ = 0;  ///< How much of the text lies off the left edge.
};

}  // namespace hanpan::ui

#pragma once

#include <string>
#include <string_view>

#include "app/ui/hangul_composer.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::ui {

/// One line that can be typed into. What it starts with is selected, so that typing replaces it.
class TextField {
public:
    /// With `any`, letter keys type Hangul or Latin letters, at first by the window's language. Shift+Space switches.
    enum class Script { any, latin };

    TextField(std::string_view text, int longest, Script script = Script::any);

    std::string text() const;
    bool is_edited() const { return !is_selected_; }

    /// It takes all typing, wherever the focus is, so a screen has only one.
    void draw(Ui& ui, Rect box, std::string_view hint = {});

private:
    void edit(Ui& ui);
    void draw_switch(Ui& ui, Rect box);
    void type(char32_t letter, bool with_shift);
    void insert(std::u32string_view letters);
    void take_back_forming();
    bool erase_selection();

    std::u32string letters_;
    std::size_t cursor_;
    std::size_t longest_;
    Script script_;
    bool is_selected_ = true;
    std::optional<bool> types_hangul_;
    HangulComposer composer_;  ///< Its forming syllable is in `letters_` already, just before the cursor.
};

}  // namespace hanpan::ui

#pragma once

#include <string>
#include <string_view>

#include "app/ui/ui.hpp"

namespace hanpan::ui {

/// One line that can be typed into. What it starts with is selected, so that typing replaces it.
class TextField {
public:
    enum class Script { any, latin };

    TextField(std::string_view text, int longest, Script script = Script::any);

    std::string text() const;
    bool is_edited() const { return !is_selected_; }

    /// It takes all typing, wherever the focus is, so a screen has only one.
    void draw(Ui& ui, Rect box, std::string_view hint = {});

private:
    void edit(Ui& ui);
    void insert(std::u32string_view typed);
    bool erase_selection();

    std::u32string letters_;
    std::size_t cursor_;
    std::size_t longest_;
    Script script_;
    bool is_selected_ = true;
};

}  // namespace hanpan::ui

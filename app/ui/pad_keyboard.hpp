#pragma once

#include "app/ui/ui.hpp"

namespace hanpan::ui {

/// A keyboard on the screen, for typing with a gamepad. Y opens it while a text field is active. It stands between the
/// gamepad and the screen, so a screen needs to know nothing of it.
class PadKeyboard {
public:
    /// Before a pass: what the screen gets in place of `event`.
    Event take(Event event);
    /// After the screen has drawn.
    void draw(Ui& ui);

    bool is_open() const { return is_open_; }

private:
    enum class Page { latin, capitals, hangul, tense_hangul };

    char key_at(int row, int column) const;
    bool composes(char key) const;
    void turn_page(int way);
    static void draw_legend(Ui& ui, Rect box);

    bool is_open_ = false;
    Page page_ = Page::latin;
    int row_ = 1;
    int column_ = 0;
};

}  // namespace hanpan::ui

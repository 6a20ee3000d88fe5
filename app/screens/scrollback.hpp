#pragma once

#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// How far a log has been scrolled back from its newest entry, by the wheel, by Page Up and Page Down, or by the
/// arrows of its bar, which a gamepad can reach.
class Scrollback {
public:
    enum class Newest { at_top, at_bottom };

    explicit Scrollback(Newest newest) : newest_(newest) {}

    /// Takes the input for a log in `box`, and draws the bar beside it if it is scrolled.
    void draw(ui::Ui& ui, ui::Rect box, std::size_t entries);
    /// For a log that has run out of room: the bar says that it can be scrolled.
    void hint_at_more(ui::Ui& ui, ui::Rect box);
    /// How many of the newest are out of sight.
    int hidden() const { return hidden_; }

    void show_newest() { hidden_ = 0; }
    /// For when an entry is added, so that an old one that is being read stays put.
    void keep_place() {
        if (hidden_ > 0) ++hidden_;
    }

private:
    void scroll_down(int entries);

    Newest newest_;
    int hidden_ = 0;
    int oldest_ = 0;
    bool has_bar_ = false;  ///< In this pass.
};

}  // namespace hanpan::screens

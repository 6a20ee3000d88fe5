#pragma once

#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// How far a log has been scrolled back from its newest entry, by the wheel or by Page Up and Page Down.
class Scrollback {
public:
    enum class Newest { at_top, at_bottom };

    explicit Scrollback(Newest newest) : newest_(newest) {}

    /// Takes the input for a log in `box`, and draws the thumb beside it.
    void draw(ui::Ui& ui, ui::Rect box, std::size_t entries);
    /// For a log that has run out of room: a faint thumb says that it can be scrolled.
    void hint_at_more(ui::Ui& ui, ui::Rect box) const;
    /// How many of the newest are out of sight.
    int hidden() const { return hidden_; }

    void show_newest() { hidden_ = 0; }
    /// For when an entry is added, so that an old one that is being read stays put.
    void keep_place() {
        if (hidden_ > 0) ++hidden_;
    }

private:
    Newest newest_;
    int hidden_ = 0;
};

}  // namespace hanpan::screens

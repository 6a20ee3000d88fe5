#pragma once

#include "app/screens/party.hpp"
#include "app/text/remark.hpp"
#include "app/ui/ui.hpp"

/// What the window says when computers come and go.
namespace hanpan::screens {

/// Says above the table that it is being looked for, or who is being waited for, and asks what to do when this computer
/// is cut off from the others.
class LinkNotes {
public:
    explicit LinkNotes(Party& party) : party_(party) {}

    /// For the story, what a new roster changes in a match: who left, who is back, who hosts now.
    std::vector<text::Remark> announce(ui::Ui& ui, const net::Roster& now);

    /// Draws `under`, and the notes above it.
    void draw(ui::Ui& ui, const std::function<void()>& under);

private:
    void draw_choice(ui::Ui& ui);
    void draw_waiting(ui::Ui& ui);
    void draw_absent(ui::Ui& ui) const;

    Party& party_;
    bool has_chosen_to_wait_ = false;
    ui::Rect button_;         ///< In the banner, where it hides what lies under it.
    double quiet_until_ = 0;  ///< Everyone comes back to a new host, which is no news.
};

}  // namespace hanpan::screens

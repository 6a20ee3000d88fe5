#pragma once

#include "app/screens/party.hpp"
#include "app/ui/ui.hpp"

/// What the window says when computers come and go.
namespace hanpan::screens {

/// A toast for what has changed between two rosters of a match: who left, who is back, who hosts now.
void announce_changes(ui::Ui& ui, const net::Roster& before, const net::Roster& now);

/// Says above the table that it is being looked for, or who is being waited for, and asks what to do when this computer
/// is cut off from the others.
class LinkNotes {
public:
    explicit LinkNotes(Party& party) : party_(party) {}

    /// Draws `under`, and the notes above it.
    void draw(ui::Ui& ui, const std::function<void()>& under);

private:
    void draw_choice(ui::Ui& ui);
    void draw_waiting(ui::Ui& ui);
    void draw_absent(ui::Ui& ui) const;

    Party& party_;
    bool has_chosen_to_wait_ = false;
};

}  // namespace hanpan::screens

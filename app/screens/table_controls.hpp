#pragma once

#include "app/screens/page.hpp"
#include "app/screens/party.hpp"

namespace hanpan::screens {

/// A dialog, in the lobby and in play, with the table's own options and who has come. The owner can remove a guest
/// there, or give a spectator a seat.
class TableControls {
public:
    explicit TableControls(Party& party) : party_(party) {}

    /// Returns false once it is closed.
    bool draw(ui::Ui& ui);

private:
    void draw_people(ui::Ui& ui, ui::Rect box);
    void draw_person(ui::Ui& ui, ui::Rect row, const std::string& name, std::optional<Seat> seat);
    void draw_seat_choice(ui::Ui& ui, ui::Rect box);
    Seats seats_to_give() const;

    Party& party_;
    Pages pages_{5};
    std::optional<std::string> seating_;  ///< The spectator whose seat is being picked.
};

}  // namespace hanpan::screens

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
    struct Entry {
        std::string name;
        std::string doing;
        std::optional<Seat> seat;
        bool is_here = false;
        bool can_be_seated = false;
    };

    /// Those with a seat, then the line, then those who only watch.
    std::vector<Entry> people(const ui::Ui& ui) const;
    void draw_people(ui::Ui& ui, ui::Rect box);
    void draw_person(ui::Ui& ui, ui::Rect row, const Entry& person);
    void draw_seat_choice(ui::Ui& ui, ui::Rect box);
    Seats seats_to_give() const;

    Party& party_;
    Pages pages_{5};
    std::optional<std::string> seating_;  ///< The spectator whose seat is being picked.
};

}  // namespace hanpan::screens

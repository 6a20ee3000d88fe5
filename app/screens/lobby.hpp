#pragma once

#include "app/screens/app.hpp"
#include "app/screens/name_dialog.hpp"
#include "app/screens/party.hpp"
#include "app/screens/table_controls.hpp"

namespace hanpan::screens {

/// The table before a match: its seats, its options, and how friends get there.
class Lobby {
public:
    Lobby(App& app, Party& party) : app_(app), party_(party), controls_(party) {}

    void draw(ui::Ui& ui);

private:
    enum class Overlay { none, controls, closing };

    void draw_page(ui::Ui& ui);
    void draw_closing(ui::Ui& ui);
    void draw_seats(ui::Ui& ui, ui::Rect box);
    void draw_seat(ui::Ui& ui, ui::Rect box, Seat seat, std::string_view name);
    void draw_person_controls(ui::Ui& ui, ui::Rect box, Seat seat);
    void draw_bot_stepper(ui::Ui& ui, ui::Rect box, Seat seat);
    void draw_seat_buttons(ui::Ui& ui, ui::Rect row);
    void draw_invitation(ui::Ui& ui, ui::Rect box);
    void draw_owner_actions(ui::Ui& ui, ui::Rect box);
    void draw_guest_actions(ui::Ui& ui, ui::Rect box);

    int seats() const { return static_cast<int>(party_.roster.seats.size()); }
    int count(net::SeatKind kind) const;
    std::string why_not_start(const ui::Ui& ui) const;

    App& app_;
    Party& party_;
    NameDialog name_;
    TableControls controls_;
    Overlay overlay_ = Overlay::none;
};

}  // namespace hanpan::screens

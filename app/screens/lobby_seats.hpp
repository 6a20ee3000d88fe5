#pragma once

#include "app/screens/app.hpp"
#include "app/screens/name_dialog.hpp"
#include "app/screens/party.hpp"

namespace hanpan::screens {

/// The lobby's list of who plays, who waits and who watches.
class LobbySeats {
public:
    LobbySeats(App& app, Party& party, NameDialog& name) : app_(app), party_(party), name_(name) {}

    void draw(ui::Ui& ui, ui::Rect box);

private:
    void draw_seats(ui::Ui& ui, ui::Rect& box, float row_height, int teams);
    void draw_seat(ui::Ui& ui, ui::Rect box, Seat seat, std::string_view name);
    void draw_waiting(ui::Ui& ui, ui::Rect box, int place);
    void draw_own_controls(ui::Ui& ui, ui::Rect box, const std::string& name);
    void draw_bot_stepper(ui::Ui& ui, ui::Rect box, Seat seat);
    void draw_buttons(ui::Ui& ui, ui::Rect row);
    void rename(const std::string& name, const std::string& to);
    void change_partners();

    App& app_;
    Party& party_;
    NameDialog& name_;
};

/// What a spectator's button for joining in says: that there is a seat, or a wait.
std::string joining_label(const ui::Ui& ui, const Party& party);

}  // namespace hanpan::screens

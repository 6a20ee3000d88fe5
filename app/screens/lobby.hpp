#pragma once

#include "app/screens/app.hpp"
#include "app/screens/lobby_seats.hpp"
#include "app/screens/name_dialog.hpp"
#include "app/screens/party.hpp"
#include "app/screens/table_controls.hpp"

namespace hanpan::screens {

/// The table before a match: the game, its seats and options, the evening so far, and how friends get there.
class Lobby {
public:
    Lobby(App& app, Party& party) : app_(app), party_(party), seats_(app, party, name_), controls_(party) {}

    void draw(ui::Ui& ui);
    /// For when the match begins.
    void put_guide_away() { guide_.reset(); }

private:
    enum class Overlay { none, controls, closing };

    void draw_guide(ui::Ui& ui);
    void draw_page(ui::Ui& ui);
    void draw_options(ui::Ui& ui, ui::Rect& side);
    void draw_heading(ui::Ui& ui, ui::Rect& page);
    void draw_closing(ui::Ui& ui);
    void draw_game(ui::Ui& ui, ui::Rect box, const Rules& game, int number);
    void draw_invitation(ui::Ui& ui, ui::Rect box);
    void draw_first_time(ui::Ui& ui, ui::Rect box);
    void draw_owner_actions(ui::Ui& ui, ui::Rect box);
    void draw_guest_actions(ui::Ui& ui, ui::Rect box);

    bool is_game_new(ui::Ui& ui);
    std::string why_not_start(const ui::Ui& ui) const;

    App& app_;
    Party& party_;
    NameDialog name_;
    LobbySeats seats_;
    TableControls controls_;
    Overlay overlay_ = Overlay::none;
    /// Read again for each game and each match, since playing one makes it known.
    std::optional<std::pair<std::string, int>> looked_up_;
    bool is_game_new_ = false;
    std::unique_ptr<Screen> guide_;  ///< Shown in place of the lobby, while the table waits.
    bool is_guide_over_ = false;
};

}  // namespace hanpan::screens

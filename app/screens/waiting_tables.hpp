#pragma once

#include "app/screens/app.hpp"
#include "app/screens/nearby_table.hpp"
#include "app/screens/saved_entry.hpp"
#include "net/table_finder.hpp"

namespace hanpan::screens {

/// The home screen's strip of tables that need no setting up: the player's unfinished games, and friends' open ones.
class WaitingTables {
public:
    explicit WaitingTables(App& app);

    void draw(ui::Ui& ui, ui::Rect box);

private:
    void draw_unfinished(ui::Ui& ui, ui::Rect box, const SavedEntry& game, bool is_first, bool is_still_on);
    void draw_friend(ui::Ui& ui, ui::Rect box, const net::FoundTable& table, bool is_first);

    App& app_;
    std::vector<SavedEntry> unfinished_;
    net::OwnSeats own_seats_;
    net::TableFinder finder_;
};

}  // namespace hanpan::screens

#pragma once

#include <vector>

#include "app/ui/ui.hpp"
#include "net/table_finder.hpp"
#include "net/visit.hpp"

/// A friend's table, as the home and join screens offer it.
namespace hanpan::screens {

/// Those with open seats come first.
std::vector<net::FoundTable> nearby_tables(const net::TableFinder& finder);

/// Whose it is, what is played there, and whether there is room: two lines.
void describe_table(ui::Ui& ui, ui::Rect box, const net::FoundTable& table);

/// The unfinished games in which this computer has left a seat.
class OwnSeats {
public:
    explicit OwnSeats(const std::filesystem::path& archive);

    bool has_one_at(const net::FoundTable& table) const;
    /// What going there to play comes to: that seat, a new one, or a place in line.
    std::string offer_at(const ui::Ui& ui, const net::FoundTable& table) const;

private:
    std::vector<net::Welcome> tickets_;
};

net::Visit visit_to(const net::FoundTable& table, bool watches = false);

}  // namespace hanpan::screens

#include "app/screens/nearby_table.hpp"

#include <algorithm>

#include "app/screens/page.hpp"
#include "net/player_text.hpp"

namespace hanpan::screens {

using namespace ui;

std::vector<net::FoundTable> nearby_tables(const net::TableFinder& finder) {
    const std::vector<net::FoundTable> found = finder.tables();
    const auto is_open = [](const net::FoundTable& table) { return table.open_seats > 0; };
    std::vector<net::FoundTable> ordered;
    std::ranges::copy_if(found, std::back_inserter(ordered), is_open);
    std::ranges::remove_copy_if(found, std::back_inserter(ordered), is_open);
    return ordered;
}

void describe_table(Ui& ui, Rect box, const net::FoundTable& table) {
    const std::string host = net::clean_name(table.host);
    const auto names = ui.canvas.naming({host});
    ui.canvas.text(ui.say("join.table_of", {{"who", text::Name{host}}}), box.cut_top(28), {theme::large});
    const char* state = table.is_at_result ? "join.between_games" : table.playing ? "join.playing" : "join.full";
    const std::string seats = ui.say(table.open_seats > 0 ? "join.open_seats" : state, {{"n", table.open_seats}});
    ui.canvas.text(game_name(ui, table.game) + " · " + seats, box.cut_top(22), {theme::small, theme::gold});
}

std::string offer_at(const Ui& ui, const net::FoundTable& table, const net::OwnSeats& own) {
    return ui.say(own.has_one_at(table)                        ? "join.back_to_seat"
                  : table.open_seats > 0 || table.is_at_result ? "join.join"
                                                               : "line.join");
}

net::Visit visit_to(const net::FoundTable& table, bool watches) {
    return {.where = table.where(), .room = table.room, .watch = watches};
}

}  // namespace hanpan::screens

#include <set>
#include <utility>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/folders.hpp"
#include "net/own_seats.hpp"
#include "net/room_code.hpp"
#include "net/table_finder.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

void print_table(const net::FoundTable& table) {
    print_object([&](json::Writer& out) {
        out.key("t").word("table");
        out.key("address").string(table.address);
        out.key("port").integer(table.port);
        out.key("room").string(table.room);
        out.key("game").string(table.game);
        out.key("host").string(table.host);
        out.key("open_seats").integer(table.open_seats);
        out.key("playing").boolean(table.playing);
    });
}

void tell_table(const text::Catalogue& say, const net::FoundTable& table, const net::OwnSeats& own_seats) {
    const char* state = table.is_at_result ? "terminal.find.between_games"
                        : table.playing    ? "terminal.find.playing"
                                           : "terminal.find.open_seats";
    const std::string seats = say(state, {{"n", table.open_seats}});
    print(say("terminal.find.table", {{"room", table.room},
                                      {"game", say.word(table.game, "name")},
                                      {"host", table.host},
                                      {"seats", seats},
                                      {"where", table.where()}}));
    // It comes from the network, and is about to be pasted into a shell.
    if (const auto room = net::as_room_code(table.room)) {
        const bool has_room = table.open_seats > 0 && (!table.playing || table.is_at_result);
        const bool has_seat = own_seats.has_one_at(table);
        const char* way = has_seat   ? "terminal.find.to_return"
                          : has_room ? "terminal.find.to_join"
                                     : "terminal.find.to_watch";
        print(say(way, {{"room", *room}}));
    }
}

}  // namespace

void run(const Find& find, Style style) {
    doorbell::install();
    const auto end = doorbell::Time::clock::now() + find.time;
    const net::TableFinder finder(doorbell::ring);
    const net::OwnSeats own_seats(storage::data_folder());
    // Not by address, which changes if a better path answers later.
    std::set<std::pair<std::string, std::uint16_t>> listed;
    while (doorbell::Time::clock::now() < end && !doorbell::was_told_to_stop()) {
        doorbell::wait(end);
        for (const net::FoundTable& table : finder.tables()) {
            if (!listed.emplace(table.room, table.port).second) continue;
            style.json ? print_table(table) : tell_table(style.catalogue(), table, own_seats);
        }
    }
    if (listed.empty() && !style.json) print(style.catalogue()("terminal.find.none"));
}

}  // namespace hanpan::cli

// Each line is a datagram, which goes over loopback both to a real beacon and to a real prober.
#include "net/wire/discovery.hpp"

#include "app/text/table_talk.hpp"
#include "net/player_text.hpp"
#include "net/wire/reports.hpp"
#include "tests/fuzz/lines.hpp"
#include "tests/fuzz/trial.hpp"

namespace hanpan::fuzz {
namespace {

using namespace net;

constexpr const char* here = "127.0.0.1";
constexpr std::string_view probe_word = "hanpan_discover_v1";

void check(const FoundTable& table) {
    expect(table.address == here, "the address that the answer came from");
    expect(table.port != 0 && table.open_seats >= 0 && table.open_seats <= max_seats, "numbers in range");
    expect(!has_control_characters(table.host) && !is_longer_than(table.host, longest_name), "a name fit to show");
    text::Catalogue::of(text::Language::ko).word(table.game, "name");
}

void run(const std::vector<std::string_view>& datagrams) {
    Venue venue;
    Hall& hall = venue.host.hall;
    TablePlan plan{.game = "town", .seats = {{SeatKind::human, "민지"}, {}}};
    hall.open(plan, "listed");
    plan.set_option("private=on");
    const std::string secret_room = hall.open(plan, "unlisted").room();
    const Beacon beacon(venue.loop, here, usual_port, [&](const auto& room, const Origin& asker) {
        return hall.listings(room, asker, most_tables_in_an_answer);
    });

    // A prober's port is learnt as a host learns it.
    std::optional<UdpAddress> prober_is_at;
    const UdpSocket ear(venue.loop, {*Ipv4::parse("127.255.255.255"), discovery_port},
                        [&](std::string_view, UdpAddress sender) { prober_is_at = sender; });
    const Prober prober(venue.loop, here, std::nullopt, check);
    while (!prober_is_at) drain(venue.loop);

    bool has_asked_for_room = false;
    UdpSocket mouth(venue.loop, {*Ipv4::parse(here)}, [&](std::string_view answer, UdpAddress) {
        const FoundTable table = report::read_found_table(json::Value::parse(answer));
        expect(table.room != secret_room || has_asked_for_room, "a private table to stay unlisted");
    });
    for (const std::string_view datagram : datagrams) {
        has_asked_for_room |= datagram.size() > secret_room.size() + probe_word.size();
        mouth.send(datagram, {*Ipv4::parse(here), discovery_port});
        mouth.send(datagram, *prober_is_at);
        drain(venue.loop);
    }
}

}  // namespace
}  // namespace hanpan::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace hanpan::fuzz;
    rewind_entropy();
    run(lines_in(as_text(bytes, size)));
    return 0;
}

#include "net/host.hpp"

namespace hanpan::net {

Host::Host(Loop& loop, const Limits& limits, Keeping keeping)
    : house{loop, std::move(keeping), limits,
            [this](Visitor& visitor, Fault why) { reception.dismiss(visitor, {why}); }} {}

void Host::listen(const Listen& where) {
    listener.emplace(house.loop, where, porter());
    house.reach = Destination{listener->address()}.is_loopback() ? Reach::loopback : Reach::network;
}

Listener::Porter Host::porter() {
    return {.ignores = [this](const Origin& origin) { return reception.ignores(origin); },
            .on_link = [this](auto link, const Origin& origin) { reception.admit(std::move(link), origin); }};
}

void Host::light_beacon() {
    if (!listener) return;
    beacon.emplace(house.loop, listener->address(), port(), [this](const auto& room, const Origin& asker) {
        return hall.listings(room, asker, most_tables_in_an_answer);
    });
}

void Host::stand_down() {
    beacon.reset();
    reception.send_everyone_away(Fault::moved);
    hall.close_all();
}

std::vector<std::string> addresses_of(const Destination& listening) {
    if (!listening.host.empty()) return {listening.text()};
    std::vector<std::string> addresses;
    for (const Interface& interface : list_interfaces()) {
        // Loopback comes last, and is of use only on a computer with no network.
        if (interface.kind == Interface::Kind::loopback && !addresses.empty()) break;
        addresses.push_back(Destination{interface.address.text(), listening.port}.text());
    }
    return addresses;
}

}  // namespace hanpan::net

#include "net/host.hpp"

#include "net/wire/destination.hpp"

namespace hanpan::net {

void Host::listen(Loop& loop, const Listen& where) {
    listener.emplace(loop, where, [this](std::unique_ptr<Link> link, const Origin& origin) {
        reception.admit(std::move(link), origin);
    });
    beacon.emplace(loop, listener->address(), port(),
                   [this](const auto& room) { return hall.listings(room, most_tables_in_an_answer); });
}

std::vector<std::string> Host::addresses() const {
    if (!listener) return {};
    if (!listener->address().empty()) return {Destination{listener->address(), port()}.text()};
    std::vector<std::string> addresses;
    for (const Interface& interface : list_interfaces()) {
        // Loopback comes last, and is of use only on a computer with no network.
        if (interface.kind == Interface::Kind::loopback && !addresses.empty()) break;
        addresses.push_back(Destination{interface.address.text(), port()}.text());
    }
    return addresses;
}

}  // namespace hanpan::net

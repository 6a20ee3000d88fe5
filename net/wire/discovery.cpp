#include "net/wire/discovery.hpp"

#include <algorithm>

#include "engine/core/keyword.hpp"
#include "net/room_code.hpp"
#include "net/wire/reports.hpp"

namespace hanpan::net {
namespace {

constexpr std::string_view probe_word = "hanpan_discover_v1";

/// Every interface, or those that `bind` is on, with that as their address.
std::vector<Interface> interfaces_for(const std::string& bind) {
    std::vector<Interface> interfaces = list_interfaces();
    if (bind.empty()) return interfaces;
    const std::optional<Ipv4> own = Ipv4::parse(bind);
    // All of 127.0.0.0/8 is this computer's, though the interface names only one address.
    std::erase_if(interfaces, [&](const Interface& interface) {
        return !own ||
               (interface.kind == Interface::Kind::loopback ? !interface.reaches(*own) : interface.address != own);
    });
    for (Interface& interface : interfaces) interface.address = *own;
    return interfaces;
}

}  // namespace

Beacon::Beacon(Loop& loop, std::string bind, std::uint16_t port, Tables tables)
    : bind_(std::move(bind)), port_(port), tables_(std::move(tables)) {
    const auto listen_on = [&](Ipv4 address) {
        sockets_.emplace_back(loop, UdpAddress{address, discovery_port},
                              [this](std::string_view probe, UdpAddress sender) { answer(probe, sender); });
    };
    if (bind_.empty()) {
        listen_on({});
        return;
    }
    // A socket that is bound to one address hears no broadcasts.
    for (const Interface& interface : interfaces_for(bind_)) {
        listen_on(interface.address);
        listen_on(interface.broadcast());
    }
}

void Beacon::answer(std::string_view probe, UdpAddress sender) {
    if (!probe.starts_with(probe_word)) return;
    probe.remove_prefix(probe_word.size());
    const std::optional<std::string> room = probe.starts_with(' ') ? as_room_code(probe) : std::nullopt;
    if (!room && !tidy_keyword(probe).empty()) return;

    const Interface* interface = interface_towards(sender.host);
    if (!interface) return;
    const bool is_loopback = interface->kind == Interface::Kind::loopback;
    const Origin asker{is_loopback ? Origin::Kind::loopback : Origin::Kind::network, sender.host.text()};
    for (FoundTable& table : tables_(room, asker)) {
        table.address = interface->address.text();
        table.port = port_;
        sockets_.front().send(report::line_of(table), sender);
    }
}

const Interface* Beacon::interface_towards(Ipv4 sender) {
    // Often enough to follow a change of network, and seldom enough that a flood of probes costs little.
    if (const auto now = Clock::now(); now >= interfaces_expire_) {
        interfaces_ = interfaces_for(bind_);
        interfaces_expire_ = now + std::chrono::milliseconds(200);
    }
    const auto found = std::ranges::find_if(interfaces_, [&](const Interface& own) { return own.reaches(sender); });
    return found == interfaces_.end() ? nullptr : &*found;
}

Prober::Prober(Loop& loop, std::string bind, const std::optional<std::string>& room, OnTable on_table)
    : loop_(loop), bind_(std::move(bind)), probe_(probe_word), on_table_(std::move(on_table)) {
    if (room) probe_ += " " + *room;
    const std::optional<Ipv4> own = bind_.empty() ? Ipv4{} : Ipv4::parse(bind_);
    if (!own) return;
    if (*own == Ipv4{}) bind_.clear();
    socket_.emplace(loop, UdpAddress{*own}, [this](std::string_view answer, UdpAddress from) { hear(answer, from); });
    keep_probing();
}

// With no default route, a datagram to 255.255.255.255 goes nowhere. Each subnet's own broadcast address always works,
// and loopback's reaches every host on this computer, where 127.0.0.1 would reach only one.
void Prober::probe() {
    if (!socket_) return;
    for (const Interface& interface : interfaces_for(bind_)) {
        socket_->send(probe_, {interface.broadcast(), discovery_port});
    }
}

void Prober::keep_probing() {
    probe();
    loop_.after(probe_interval, lifeline_.guard([this] { keep_probing(); }));
}

void Prober::hear(std::string_view answer, UdpAddress sender) {
    FoundTable table;
    try {
        table = report::read_found_table(json::Value::parse(answer));
    } catch (const json::Error&) {
        return;
    }
    table.address = sender.host.text();  // so that nobody can send guests to a third computer
    on_table_(std::move(table));
}

}  // namespace hanpan::net

#include "net/recovery/search.hpp"

#include <algorithm>

#include "net/entropy.hpp"
#include "net/identity.hpp"

namespace hanpan::net {

Search::Search(Loop& loop, const Limits& limits, const Recollection& memory, const std::string& bind,
               OnAnswer on_answer)
    : memory_(memory),
      stays_on_loopback_(Destination{bind}.is_loopback()),
      on_answer_(std::move(on_answer)),
      enquiries_(loop, limits) {
    if (memory.record().reach == Reach::server) return;
    prober_.emplace(loop, bind, memory.record().room, [this](const FoundTable& found) {
        if (found.table == memory_.record().table) knock({found.address, found.port});
    });
}

void Search::knock_all(bool is_hosting) {
    knocked_.clear();
    // A server's name is looked up each time, which takes a thread that may hang.
    constexpr int rounds_to_a_look_up = 4;
    if (memory_.host && (rounds_++ % rounds_to_a_look_up == 0 || memory_.host->is_numeric())) knock(*memory_.host);
    if (memory_.server()) return;
    for (const Computer& computer : memory_.record().computers) {
        const bool is_with_me = computer.key == memory_.key || (is_hosting && computer.online);
        const Destination place{computer.address, computer.port};
        if (place.port != 0 && !is_with_me && (place.is_loopback() || !stays_on_loopback_)) knock(place);
    }
    if (prober_) prober_->probe();
}

void Search::knock(const Destination& place) {
    constexpr std::size_t most_in_a_round = 32;
    if (knocked_.size() == most_in_a_round || std::ranges::count(knocked_, place) > 0) return;
    knocked_.push_back(place);

    const request::Knock knock{memory_.record().table, random_id()};
    enquiries_.ask(place, request::line_of(knock), [=, this](const json::Value& reply, std::unique_ptr<Link> link) {
        const Presence presence = report::read_presence(reply);
        if (is_genuine(place, knock, presence)) OnAnswer{on_answer_}(place, presence, std::move(link));
    });
}

bool Search::is_genuine(const Destination& place, const request::Knock& knock, const Presence& presence) const {
    // The way that has worked before may lead through a router, behind which the host has another address.
    const bool is_known_way = place == memory_.host;
    if (presence.role == Role::stranger || memory_.record().reach == Reach::server) return is_known_way;
    return presence.key != memory_.key && memory_.record().computer(presence.key) != nullptr &&
           (is_known_way || presence.at == place.text()) &&
           is_signed(presence.key, text_to_sign(knock, presence), presence.proof);
}

}  // namespace hanpan::net

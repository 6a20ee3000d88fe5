#include "net/journey.hpp"

#include "net/player_text.hpp"
#include "net/room_code.hpp"

namespace hanpan::net {
namespace {

bool resembles_a_code(std::string_view typed) {
    const std::string plain = plain_spelling(typed);
    return plain.size() == room_code_length && plain.find_first_of(".:") == std::string::npos;
}

}  // namespace

Journey::Journey(Loop& loop, const Visit& visit, std::function<void(Dialer::Result)> on_result)
    : loop_(loop), on_result_(std::move(on_result)), resembles_a_code_(resembles_a_code(visit.where)) {
    if (const std::optional<std::string> room = as_room_code(visit.where)) {
        prober_.emplace(loop, visit.bind, room, [this, room](const FoundTable& table) {
            if (table.room == room && !dialer_) dial({table.address, table.port});
        });
    } else if (const std::optional<Destination> destination = Destination::parse(visit.where)) {
        dial(*destination);
    } else {
        loop.post(lifeline_.guard([report = on_result_] { report(Fault::bad_address); }));
    }
}

Fault Journey::cause_of_delay() const {
    if (!dialer_) return Fault::code_not_found;
    return as_meant(dialer_->is_looking_up() ? Fault::unknown_host : Fault::no_answer);
}

void Journey::dial(const Destination& destination) {
    dialer_.emplace(loop_, destination, [this, report = on_result_](Dialer::Result result) {
        if (Fault* fault = std::get_if<Fault>(&result)) *fault = as_meant(*fault);
        report(std::move(result));
    });
}

// Five letters that name no computer were most likely meant as a code.
Fault Journey::as_meant(Fault fault) const {
    return fault == Fault::unknown_host && resembles_a_code_ ? Fault::code_not_found : fault;
}

}  // namespace hanpan::net

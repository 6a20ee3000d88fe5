#include "net/journey.hpp"

#include <algorithm>

#include "engine/core/json/writer.hpp"
#include "net/invitation.hpp"
#include "net/player_text.hpp"
#include "net/room_code.hpp"

namespace hanpan::net {
namespace {

bool resembles_a_code(std::string_view typed) {
    const std::string plain = plain_spelling(typed);
    return plain.size() == room_code_length && plain.find_first_of(".:") == std::string::npos;
}

request::NewTable as_asked(const TablePlan& plan) {
    std::string options;
    json::Writer out(options);
    out.begin_object();
    for (const Options& chosen : {plan.options, Options(plan.table_options)}) {
        for (const Option& option : chosen.offered()) out.key(option.key).word(option.spell(chosen.number(option.key)));
    }
    out.end_object();
    const auto bot = std::ranges::find(plan.seats, SeatKind::bot, &SeatPlan::kind);
    return {.game = plan.game,
            .seats = static_cast<int>(plan.seats.size()),
            .bots = static_cast<int>(std::ranges::count(plan.seats, SeatKind::bot, &SeatPlan::kind)),
            .level = bot == plan.seats.end() ? Level::normal : bot->level,
            .pace_ms = static_cast<int>(plan.pace.count()),
            .options = json::Value::parse(options)};
}

std::string room_of(const Visit& visit) {
    const std::optional<Invitation> invitation = Invitation::parse(visit.where);
    if (invitation && !invitation->room.empty()) return invitation->room;
    return as_room_code(visit.where).value_or(plain_spelling(visit.room));
}

}  // namespace

request::Hello hello_for(const Visit& visit) {
    request::Hello hello{.name = clean_name(visit.name), .watch = visit.watch};
    if (visit.open) {
        hello.open = as_asked(*visit.open);
        hello.password = clean_password(visit.password);
    } else {
        hello.room = room_of(visit);
    }
    if (!visit.token.empty()) hello.token = visit.token;
    return hello;
}

Journey::Journey(Loop& loop, const Visit& visit, std::function<void(Dialer::Result)> on_result)
    : loop_(loop), on_result_(std::move(on_result)), resembles_a_code_(resembles_a_code(visit.where)) {
    if (const std::optional<Invitation> invitation = Invitation::parse(visit.where)) {
        is_invited_ = true;
        const bool knows_its_table = visit.open || !visit.token.empty() || !room_of(visit).empty();
        knows_its_table ? dial(invitation->server) : give_up(Fault::code_missing);
    } else if (Invitation::is_meant(visit.where)) {
        give_up(Fault::bad_invitation);
    } else if (const std::optional<std::string> room = as_room_code(visit.where)) {
        prober_.emplace(loop, visit.bind, room, [this, room](const FoundTable& table) {
            if (table.room == room && !dialer_) dial({table.address, table.port});
        });
    } else if (const std::optional<Destination> destination = Destination::parse(visit.where)) {
        dial(*destination);
    } else {
        give_up(Fault::bad_address);
    }
}

void Journey::give_up(Fault fault) {
    loop_.post(lifeline_.guard([report = on_result_, fault] { report(fault); }));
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

Fault Journey::as_meant(Fault fault) const {
    // The advice for the others is about Wi-Fi and the host's lobby.
    if (is_invited_) return Fault::server_unreachable;
    // Five letters that name no computer were most likely meant as a code.
    return fault == Fault::unknown_host && resembles_a_code_ ? Fault::code_not_found : fault;
}

}  // namespace hanpan::net

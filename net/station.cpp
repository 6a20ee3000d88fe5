#include "net/station.hpp"

#include <algorithm>
#include <system_error>

#include "engine/core/overloaded.hpp"
#include "net/identity.hpp"
#include "net/invitation.hpp"
#include "net/player_text.hpp"
#include "net/save/saved_game.hpp"

namespace hanpan::net {
namespace {

/// The seats that this computer has left unfinished, the latest first. One on a server with a certificate is offered to
/// that server alone, since any other host could pass a proof on and take the seat.
std::vector<Welcome> tickets_in(const Archive& archive, const Destination& place) {
    std::vector<Welcome> tickets;
    for (const Archive::Entry& entry : archive.tickets()) {
        if (tickets.size() == request::Hello::most_keys) break;
        const std::optional<KeptSeats> ticket = read_ticket(entry.file);
        if (!ticket) continue;
        if (ticket->server.value_or(Destination{}).fingerprint == place.fingerprint) tickets.push_back(*ticket);
    }
    return tickets;
}

std::optional<std::int64_t> last_version_in(const Archive& archive, const Welcome& ticket) {
    try {
        return Summary::of(archive.game_file(heading_of(ticket))).last.version;
    } catch (const BadSave&) {
        return std::nullopt;
    }
}

bool may_pass(std::optional<Fault> fault) {
    return fault == Fault::host_lost || fault == Fault::host_silent || fault == Fault::silent ||
           fault == Fault::too_slow || fault == Fault::moved;
}

}  // namespace

Station::Station(Loop& loop, const Limits& limits, Archive& archive, std::function<void(Update)> deliver,
                 Task on_change)
    : loop_(loop),
      limits_(limits),
      archive_(archive),
      deliver_(std::move(deliver)),
      on_change_(std::move(on_change)),
      recorder_(archive),
      guest_(limits, {.on_update = [this](Update update) { hear(std::move(update)); },
                      .on_loss = [this](const Update& last) { hear_loss(last); }}) {
    loop_.after(limits_.beat / ticks_per_beat, [this] { tick(); });
}

void Station::open(const TablePlan& plan) {
    memory_.keep_token(random_id());
    host().hall.open(plan, memory_.key);
    if (plan.listen) listen(*plan.listen);
    sit_at_own_table();
}

void Station::resume(const Resume& resume) {
    Checkpoint checkpoint = resume.checkpoint;
    memory_.keep_token(resume.token.empty() ? random_id() : resume.token);
    std::vector<Computer>& computers = checkpoint.roster.record.computers;
    auto own = std::ranges::find(computers, resume.keeper, &Computer::key);
    // A spectator's or a server's copy goes on with a host that watches.
    if (own == computers.end()) own = computers.insert(own, {.name = clean_name(resume.name)});
    name_ = own->name;
    const bool is_recognised = std::exchange(own->key, memory_.key) == memory_.key;
    memory_.seats = own->seats;
    memory_.host = resume.server;
    memory_.note(checkpoint.roster);
    checkpoint.roster = memory_.roster;
    memory_.checkpoint = checkpoint;
    memory_.seen = checkpoint.version;
    Table::check(checkpoint);

    was_welcomed_ = true;
    if (resume.listen) listen(*resume.listen);
    if (!resume.listen || (computers.size() == 1 && !resume.server)) return resume_alone();
    host().reception.hold_hellos(true);
    begin_seeking(Fault::host_lost);
    absence_->is_resuming = true;
    if (!is_recognised) election_.reset();
    publish_status();
}

void Station::join(const Visit& visit) {
    bind_ = visit.bind;
    journey_.emplace(loop_, visit, [this, visit](Dialer::Result result) { arrive(std::move(result), visit); });
    loop_.after(limits_.time_to_join, [this] {
        if (!was_welcomed_) end(journey_ ? journey_->cause_of_delay() : Fault::no_answer);
    });
}

void Station::arrive(Dialer::Result result, const Visit& visit) {
    journey_.reset();
    if (const Fault* fault = std::get_if<Fault>(&result)) return end(*fault);
    auto& [link, place] = std::get<Dialer::Reached>(result);
    memory_.host = place;

    request::Hello hello = hello_for(visit);
    name_ = hello.name;
    if (!hello.token && !hello.watch && !hello.open) {
        tickets_ = tickets_in(archive_, place);
        for (const Welcome& ticket : tickets_) hello.keys.push_back(key_of(ticket.token));
    }
    connect(std::move(link), hello);
}

void Station::send(const request::Any& request) {
    if (const auto* act = std::get_if<request::Act>(&request); act && !acts_.keep(*act)) return;
    if (absence_ && std::holds_alternative<request::Hold>(request)) return;
    guest_.send(request::line_of(request));
}

void Station::leave() {
    if (!has_ended_ && !memory_.is_mid_game()) recorder_.discard_ticket();
    if (is_host_) return host_->reception.say_goodbye();
    guest_.send(request::line_of(request::Leave{.for_now = true}));
    guest_.hang_up();
}

void Station::hear(Update update) {
    const auto take_welcome = [&](Welcome& welcome) {
        was_welcomed_ = true;
        memory_.note(welcome);
        if (!welcome.name.empty()) name_ = welcome.name;  // which the tally knows it by, should it come in anew
        // A host that this computer only proved itself to has no token to repeat.
        if (welcome.token.empty() && !memory_.token.empty()) {
            welcome.token = memory_.token;
            update.message = update.message.with("/token", json::Value::parse('"' + memory_.token + '"'));
        }
    };
    const auto take_roster = [&](const Roster& roster) {
        memory_.note(roster);
        recorder_.note_server(memory_.server());
        stand_by();
        publish_status();
    };
    const auto take_snapshot = [&](const Snapshot& snapshot) {
        memory_.note(snapshot);
        if (snapshot.is_missed) return;
        for (const request::Act& act : acts_.note(snapshot)) guest_.send(request::line_of(act));
    };
    std::visit(Overloaded{take_welcome, take_roster, take_snapshot, [&](const Refused&) { acts_.forget(); },
                          [](const auto&) {}},
               update.news);
    recorder_.note(update);
    deliver_(std::move(update));
}

void Station::hear_loss(const Update& last) {
    const std::optional<Fault> fault = named<Fault>(std::get<Ended>(last.news).code);
    if (fault == Fault::seat_kept) {
        const auto ticket = std::ranges::find_if(tickets_, [&](const Welcome& kept) {
            const json::Value key = last.message["detail"];
            return key.is_string() && key.string() == key_of(kept.token);
        });
        if (ticket == tickets_.end()) return end(Fault::bad_host);
        // The player chose this address, so whoever is there is taken for the host, as a server is.
        memory_.note(*ticket);
        memory_.roster = {.phase = TablePhase::playing,
                          .record = {.table = ticket->table, .match = ticket->match, .reach = Reach::server}};
        memory_.seen = last_version_in(archive_, *ticket);
        tickets_.clear();
        return begin_seeking(Fault::host_lost);
    }

    const TableRecord& record = memory_.record();
    const bool may_move = memory_.is_worth_hosting() && std::ranges::any_of(record.computers, &Computer::votes);
    const bool goes_on = may_pass(fault) || (fault == Fault::host_left && (may_move || memory_.server()));
    if (goes_on && !record.table.empty()) return begin_seeking(*fault);
    if (fault == Fault::bad_token || fault == Fault::dismissed) recorder_.discard_ticket();
    end(last);
}

// A guest that might have to take over listens from the start, so that the roster can say where.
void Station::stand_by() {
    const TableRecord& record = memory_.record();
    const bool can_move = record.reach == Reach::loopback || record.reach == Reach::network;
    if (has_offered_to_host_ || !can_move || (memory_.seats.empty() && !is_host_)) return;
    has_offered_to_host_ = true;
    if (record.reach == Reach::loopback && bind_.empty()) bind_ = "127.0.0.1";
    try {
        if (!is_host_ && host().port() == 0) listen({bind_, 0});
    } catch (const std::system_error&) {
        return;  // it can still play, and follow another host
    }
    if (host_ && host_->port() != 0) guest_.send(request::line_of(request::StandBy{host_->port()}));
}

void Station::listen(const Listen& where) {
    host().listen(where);
    bind_ = host_->listener->address();
}

Host& Station::host() {
    if (!host_) {
        host_.emplace(loop_, limits_, Keeping{archive_, memory_.key});
        host_->reception.answer_for({
            .vouch = [this](const request::Knock& knock, Presence& presence) { vouch(knock, presence); },
            .vote =
                [this](const request::Ballot& ballot) { return election_ ? election_->vote(ballot) : std::nullopt; },
        });
    }
    return *host_;
}

void Station::sit_at_own_table() {
    is_host_ = true;
    memory_.host.reset();
    auto [hosts_end, own_end] = make_pipe(loop_);
    host_->reception.admit(std::move(hosts_end), Origin{});
    connect(std::move(own_end), {.token = memory_.token});
    recorder_.leave_game_to_table(true);
    was_welcomed_ = true;
    host_->light_beacon();
    publish_status();
}

void Station::connect(std::unique_ptr<Link> link, const request::Hello& hello) {
    has_offered_to_host_ = false;
    memory_.is_in_step = false;
    guest_.connect(std::move(link), hello);
}

void Station::end(Update last) {
    if (std::exchange(has_ended_, true)) return;
    journey_.reset();
    stop_seeking();
    guest_.hang_up();
    publish_status();
    deliver_(std::move(last));
}

void Station::end(Fault fault) {
    end({Ended{std::string(name_of(fault))}});
}

void Station::tick() {
    ++ticks_;
    guest_.tick();
    if (absence_) review_absence();
    if (has_ended_) return;
    review_search();
    stranded_ticks_ = absence_ || memory_.roster.is_cut_off ? stranded_ticks_ + 1 : 0;
    publish_status();
    loop_.after(limits_.beat / ticks_per_beat, [this] { tick(); });
}

Station::Status Station::status() const {
    const std::lock_guard lock(status_mutex_);
    return status_;
}

void Station::publish_status() {
    Status now{.is_host = is_host_};
    if (host_ && host_->listener) now.listening = Destination{host_->listener->address(), host_->port()};
    if (const auto server = memory_.server(); server && !server->fingerprint.empty()) {
        now.invitation = Invitation{*server, memory_.record().room}.text();
    }
    const bool is_stranded = absence_ || memory_.roster.is_cut_off;
    if (was_welcomed_ && !has_ended_ && (is_stranded || guest_.is_quiet())) {
        // Long enough for a new host to be chosen, so that nobody is asked needlessly.
        const bool must_choose = is_stranded && stranded_ticks_ > 2 * ticks_per_beat && memory_.is_mid_game() &&
                                 memory_.record().computer(memory_.key) != nullptr;
        now.standing = must_choose ? Standing::cut_off : Standing::reconnecting;
    }
    {
        const std::lock_guard lock(status_mutex_);
        if (std::exchange(status_, now) == now) return;
    }
    on_change_();
}

}  // namespace hanpan::net

#include "net/recovery/election.hpp"

#include <algorithm>

#include "net/identity.hpp"

namespace hanpan::net {
namespace {

bool is_majority(const std::set<std::string>& keys, const TableRecord& record) {
    const auto ayes = std::ranges::count_if(
        record.computers, [&](const Computer& computer) { return computer.votes && keys.contains(computer.key); });
    return 2 * ayes > std::ranges::count(record.computers, true, &Computer::votes);
}

int precedence(const Seats& seats) {
    return seats.empty() ? max_seats : seats[0].index();
}

}  // namespace

Election::Election(Loop& loop, const Limits& limits, Recollection& memory, OnWon on_won)
    : loop_(loop), limits_(limits), memory_(memory), on_won_(std::move(on_won)), ballots_(loop, limits) {}

void Election::hear(const Destination& place, const Presence& presence) {
    heard_[presence.key] = {place, presence, Clock::now()};
    review();
}

void Election::review() {
    std::erase_if(heard_, [&](const auto& entry) { return Clock::now() - entry.second.time > limits_.beat; });
    if (!count_ && memory_.is_worth_hosting() && is_time_to_stand()) stand();
}

std::optional<Promise> Election::vote(const request::Ballot& ballot) {
    const bool is_in_order = ballot.table == memory_.record().table && ballot.epoch > memory_.promised &&
                             memory_.record().computer(ballot.key) != nullptr &&
                             is_signed(ballot.key, text_to_sign(ballot), ballot.proof);
    if (!is_in_order) return std::nullopt;
    memory_.promised = ballot.epoch;
    voted_ = Clock::now();
    majority_since_.reset();
    return Promise{memory_.key, sign(memory_.token, text_to_promise(ballot)), memory_.latest()->without_secrets()};
}

std::set<std::string> Election::hostless() const {
    std::set<std::string> keys{memory_.key};
    for (const auto& [key, heard] : heard_) {
        if (heard.presence.role == Role::seeking || heard.presence.role == Role::finished) keys.insert(key);
    }
    return keys;
}

bool Election::is_promising() const {
    const bool is_played_elsewhere = std::ranges::any_of(heard_, [&](const auto& entry) {
        return entry.second.presence.role == Role::seated && entry.second.presence.epoch >= memory_.promised;
    });
    return is_played_elsewhere || count_ || majority_since_ || Clock::now() - voted_ < limits_.beat;
}

bool Election::is_time_to_stand() {
    const TableRecord& record = memory_.record();
    const std::set<std::string> keys = hostless();
    if (!is_majority(keys, record)) {
        majority_since_.reset();
        return false;
    }
    if (!majority_since_) majority_since_ = Clock::now();
    const Clock::duration waited = Clock::now() - *majority_since_;

    // A lower seat goes first, and is passed over only if it does nothing.
    const auto ahead = std::ranges::count_if(record.computers, [&](const Computer& other) {
        const auto found = heard_.find(other.key);
        return found != heard_.end() && found->second.presence.role == Role::seeking &&
               precedence(other.seats) < precedence(memory_.seats);
    });
    // Whoever has yet to miss the host may hold a later state, or be that lower seat.
    const bool has_heard_all =
        std::all_of(record.computers.begin() + 1, record.computers.end(),
                    [&](const Computer& other) { return !other.votes || keys.contains(other.key); });
    return waited >= ahead * 2 * limits_.beat + (has_heard_all ? 0 : 1) * limits_.beat / 2;
}

void Election::stand() {
    int highest = memory_.promised;
    for (const auto& [key, heard] : heard_) highest = std::max(highest, heard.presence.epoch);
    request::Ballot ballot{memory_.record().table, next_epoch(highest, memory_.seats), memory_.key};
    ballot.proof = sign(memory_.token, text_to_sign(ballot));
    memory_.promised = ballot.epoch;

    const std::set<std::string> voters = hostless();
    count_ = Count{ballot.epoch, voters.size(), {memory_.key}, *memory_.latest()};
    for (const auto& [key, heard] : heard_) {
        if (!voters.contains(key)) continue;
        ballots_.ask(heard.place, request::line_of(ballot), [=, this](const json::Value& reply, std::unique_ptr<Link>) {
            take_promise(ballot, report::read_promise(reply));
        });
    }
    loop_.after(voters.size() == 1 ? Clock::duration() : limits_.beat / 2, deadline_.guard([this] { close_count(); }));
}

void Election::take_promise(const request::Ballot& ballot, const Promise& promise) {
    if (!count_ || count_->epoch != ballot.epoch || promise.checkpoint.roster.record.table != ballot.table) return;
    if (!heard_.contains(promise.key) || !is_signed(promise.key, text_to_promise(ballot), promise.proof)) return;
    if (promise.checkpoint.is_later_than(count_->latest)) count_->latest = promise.checkpoint.without_secrets();
    count_->promised.insert(promise.key);
    if (count_->promised.size() == count_->awaited) close_count();
}

void Election::close_count() {
    deadline_.cut();
    majority_since_.reset();
    Count count = *std::exchange(count_, std::nullopt);
    // The latest roster may count other computers than this one's did.
    const bool has_majority =
        is_majority(count.promised, memory_.record()) && is_majority(count.promised, count.latest.roster.record);
    if (!has_majority || memory_.promised != count.epoch || !count.latest.hand_to(memory_.key)) return;
    count.latest.roster.record.epoch = count.epoch;
    count.latest.roster.record.is_provisional = false;
    OnWon{on_won_}(count.latest);
}

}  // namespace hanpan::net

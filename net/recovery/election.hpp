#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "net/recovery/enquiries.hpp"
#include "net/recovery/recollection.hpp"
#include "net/wire/roll_call.hpp"

namespace hanpan::net {

/// One computer's part in choosing a new host, for as long as it has none.
///
/// The lowest seat that sees most of the table's computers without a host asks them for a new epoch. Each that agrees
/// promises never to follow an earlier one, and sends what it holds. With promises from more than half, the candidate
/// carries on from the latest state among them. Any two majorities share a computer, so an earlier host is left with
/// too few to play on.
class Election {
public:
    /// Gets the checkpoint that this computer is to host. It may destroy the election.
    using OnWon = std::function<void(const Checkpoint&)>;

    Election(Loop& loop, const Limits& limits, Recollection& memory, OnWon on_won);

    void hear(const Destination& place, const Presence& presence);
    /// Stands for host, if the time has come. Call it now and then.
    void review();
    /// Whether a host is about to be chosen, or somebody still has one.
    bool is_promising() const;
    /// This computer's answer to a rival.
    std::optional<Promise> vote(const request::Ballot& ballot);

private:
    struct Heard {
        Destination place;
        Presence presence;
        Clock::time_point time;
    };
    struct Count {
        int epoch = 0;
        std::size_t awaited = 0;
        std::set<std::string> promised;
        Checkpoint latest;
    };

    std::set<std::string> hostless() const;
    bool is_time_to_stand();
    void stand();
    void take_promise(const request::Ballot& ballot, const Promise& promise);
    void close_count();

    Loop& loop_;
    Limits limits_;
    Recollection& memory_;
    OnWon on_won_;
    Clock::time_point voted_;
    std::optional<Clock::time_point> majority_since_;
    std::map<std::string, Heard> heard_;  ///< By key.
    std::optional<Count> count_;
    Enquiries ballots_;
    Lifeline deadline_;
};

}  // namespace hanpan::net

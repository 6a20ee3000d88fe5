#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "app/cli/commands.hpp"
#include "app/cli/table_facts.hpp"
#include "net/session.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {

/// Makes the moves of this computer's seat, for one match.
class Player {
public:
    virtual ~Player() = default;

    virtual void see(const net::Snapshot& snapshot) = 0;
    virtual void hear(const net::Refused&) {}

    /// Does what is due, which may be to put a question to the person. Every update so far has been seen. Returns when
    /// to call it again, should nothing else happen.
    virtual std::optional<doorbell::Time> play() = 0;

    /// Whether a question is before the person. Only then are those below called.
    virtual bool is_asking() const { return false; }
    /// Returns whether the line was meant for the question.
    virtual bool take_answer(std::string_view /*typed*/) { return false; }
    virtual void ask_again() {}
    virtual void prompt_again() {}
    /// Makes the coach's move the one that Enter plays, and says so. The action is null if the tip had only odds.
    virtual void follow_coach(const json::Value& /*action*/) {}
};

/// These keep their arguments, which must outlive them.
std::unique_ptr<Player> turn_player(net::Session& session, const TableFacts& table, const Control& control);
std::unique_ptr<Player> real_time_player(net::Session& session, const TableFacts& table, const Control& control,
                                         Seat seat);

}  // namespace hanpan::cli

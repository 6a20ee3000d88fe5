#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "net/update.hpp"

namespace hanpan::net {

/// Who has played and won at one table, in any game. It goes by name, so whoever leaves and comes back has their wins.
class Evening {
public:
    Evening() = default;
    explicit Evening(std::vector<Score> tally) : tally_(std::move(tally)) {}

    /// Most wins first; among equals, people before bots, and then whoever needed fewer games.
    std::vector<Score> tally() const;

    /// With no outcome, the match counts only towards who is due a rest.
    void count(std::span<const Occupant> seats, const std::optional<Outcome>& outcome);
    /// If `to` has played before, the two rows become one.
    void rename(const std::string& name, const std::string& to);

    /// Higher for whoever has played more games in a row; among equals, for more games in all, and then for not
    /// having won the last.
    std::tuple<int, int, bool> need_of_rest(std::string_view name) const;

private:
    Score& row_of(const std::string& name, bool is_bot);
    void rank();

    std::vector<Score> tally_;
    std::vector<std::string> last_winners_;
};

}  // namespace hanpan::net

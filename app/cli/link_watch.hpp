#pragma once

#include <optional>

#include "app/cli/table_facts.hpp"
#include "net/session.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {

/// Says when the link to the table is down, and when it is back. A change of host is over too soon to be worth that.
class LinkWatch {
public:
    /// `table` must outlive this.
    explicit LinkWatch(const TableFacts& table) : table_(table) {}

    /// Returns when to call it again, should nothing else happen.
    std::optional<doorbell::Time> follow(net::Standing standing);

private:
    const TableFacts& table_;
    net::Standing told_ = net::Standing::connected;
    std::optional<doorbell::Time> quiet_until_;
};

}  // namespace hanpan::cli

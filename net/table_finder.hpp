#pragma once

#include <memory>
#include <string>
#include <vector>

#include "net/found_table.hpp"
#include "net/session.hpp"

namespace hanpan::net {

/// Asks every network that this computer is on for its tables, at once and then each second, for as long as it lives.
class TableFinder {
public:
    /// With `bind`, it asks only the network that this address of the computer is on.
    explicit TableFinder(Wake wake, const std::string& bind = {});
    ~TableFinder();

    /// Each table that still answers, once however many paths lead to it, in the order that they were found.
    std::vector<FoundTable> tables() const;

private:
    class Search;
    std::unique_ptr<Search> search_;
};

}  // namespace hanpan::net

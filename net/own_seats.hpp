#pragma once

#include <filesystem>
#include <vector>

#include "net/table_finder.hpp"
#include "net/update.hpp"

namespace hanpan::net {

/// The unfinished games in which this computer has left a seat.
class OwnSeats {
public:
    explicit OwnSeats(const std::filesystem::path& archive);

    bool has_one_at(const FoundTable& table) const;

private:
    std::vector<Welcome> tickets_;
};

}  // namespace hanpan::net

#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "net/table_plan.hpp"

namespace hanpan {

/// The window's command line: short cuts to what the home screen offers.
struct Flags {
    std::optional<std::string> host;
    std::optional<std::string> local;
    std::optional<std::string> join;
    bool watch = false;
    std::vector<std::string> players;
    std::vector<std::string> options;
    net::Listen listen;
    std::optional<std::string> name;
    std::optional<std::string> language;
    std::optional<std::string> animations;
};

/// The flags, or the status to exit with once help, the version or a mistake has been printed.
std::variant<Flags, int> read_flags(int argc, char** argv);

}  // namespace hanpan

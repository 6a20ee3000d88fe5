#pragma once

#include <array>
#include <string>

namespace hanpan::net {

constexpr int protocol_version = 1;

/// The program's version: major, minor and patch.
using Release = std::array<int, 3>;
Release this_release();

/// Stands for every card, chart and board. A guest draws with its own copies, so they must be the host's.
const std::string& rules_fingerprint();

}  // namespace hanpan::net

#pragma once

#include <string>

/// How far away a numeric address is, which decides whether plain text may travel there.
namespace hanpan::net {

/// Loopback, link-local, or in a range that is set aside for private networks.
bool is_private(const std::string& address);

/// Private, or on a subnet of this computer's: some campuses and VPNs hand out public addresses.
bool is_nearby(const std::string& address);

/// What the limits per address count by. One home has 2^64 public IPv6 addresses, so those count by their first half.
std::string household_of(const std::string& address);

}  // namespace hanpan::net

#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

/// A type describes its JSON form once, and codec.hpp both writes and reads it from that description:
///
///     struct Roll {
///         static constexpr json::Tag tag{"a", "roll"};
///         int dice = 1;
///
///         static void describe(auto& self, auto& field) { field("dice", self.dice, json::within(1, 2)); }
///     };
///
/// Reading ignores members that it does not know. A described member must be there, unless it is a std::optional or
/// its rule says otherwise.
namespace hanpan::json {

/// The member that tells the alternatives of a std::variant apart. A type with no fields needs nothing else.
struct Tag {
    std::string_view key;
    std::string_view name;
};

struct Rule {
    std::int64_t least = std::numeric_limits<std::int64_t>::min();
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
    bool may_be_missing = false;
};

/// Bounds a number, or every number in a container.
constexpr Rule within(std::int64_t least, std::int64_t most) {
    return {.least = least, .most = most};
}

/// If the member is missing or null, the field keeps the value that it was initialised with.
constexpr Rule or_default(Rule rule = {}) {
    rule.may_be_missing = true;
    return rule;
}

struct IfSet : Rule {};

/// The member is left out while the field is zero, false or empty.
constexpr IfSet if_set(Rule rule = {}) {
    return {or_default(rule)};
}

}  // namespace hanpan::json

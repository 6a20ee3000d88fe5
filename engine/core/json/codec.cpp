#include "engine/core/json/codec.hpp"

#include <algorithm>

namespace hanpan::json {

std::int64_t read_integer(const Value& in, Rule rule, std::int64_t least, std::int64_t most) {
    least = std::max(least, rule.least);
    most = std::min(most, rule.most);
    const std::int64_t value = in.integer();
    if (value < least || value > most) {
        throw Error("expected " + std::to_string(least) + " to " + std::to_string(most));
    }
    return value;
}

void fail_in(std::string_view key, const Error& error) {
    throw Error(std::string(key) + ": " + error.what());
}

}  // namespace hanpan::json

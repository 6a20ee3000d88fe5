#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hanpan::json {

constexpr int max_nesting = 32;

/// The text is not JSON, or not the JSON that was expected.
struct Error : std::runtime_error {
    using runtime_error::runtime_error;
};

struct TooDeep : Error {
    using Error::Error;
};

/// Parsed JSON that never changes. A copy, or a part, shares the document and keeps it alive, on any thread.
/// Asking for the wrong kind of value throws json::Error.
///
/// This is the one door to nlohmann/json, whose header would otherwise add seconds to every file that reads JSON.
class Value {
public:
    Value() = default;  ///< null

    static Value parse(std::string_view text);

    bool is_null() const;
    bool is_boolean() const;
    bool is_number() const;
    bool is_string() const;
    bool is_array() const;
    bool is_object() const;

    bool boolean() const;
    std::int64_t integer() const;
    double number() const;
    std::string_view string() const;

    /// The items of an array.
    std::vector<Value> items() const;
    /// The members of an object, sorted by name.
    std::vector<std::pair<std::string_view, Value>> members() const;
    /// A member of an object, or null if it has none of that name.
    Value operator[](std::string_view key) const;

    /// A copy with `value` written at a JSON pointer, whose parent must exist.
    Value with(std::string_view pointer, const Value& value) const;

    std::string dump() const;
    bool operator==(const Value& other) const;

private:
    explicit Value(std::shared_ptr<const nlohmann::json> node) : node_(std::move(node)) {}
    const nlohmann::json& node() const;
    Value part(const nlohmann::json& inner) const;

    std::shared_ptr<const nlohmann::json> node_;
};

}  // namespace hanpan::json

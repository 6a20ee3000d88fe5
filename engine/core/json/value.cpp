#include "engine/core/json/value.hpp"

#include <nlohmann/json.hpp>

namespace hanpan::json {
namespace {

void expect(bool holds, const char* kind) {
    if (!holds) throw Error(std::string("expected ") + kind);
}

// The parser has no limit of its own, and copying or writing a tree recurses once per level.
void check_nesting(std::string_view text) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') in_string = !in_string;
        if (in_string) {
            if (c == '\\') ++i;
        } else if (c == '[' || c == '{') {
            if (++depth > max_nesting) throw TooDeep("nested more than " + std::to_string(max_nesting) + " deep");
        } else if (c == ']' || c == '}') {
            --depth;
        }
    }
}

}  // namespace

Value Value::parse(std::string_view text) {
    check_nesting(text);
    try {
        return Value(std::make_shared<const nlohmann::json>(nlohmann::json::parse(text)));
    } catch (const nlohmann::json::parse_error& error) {
        // The parser's own message quotes the input, which may be anything.
        throw Error("not JSON at byte " + std::to_string(error.byte));
    } catch (const nlohmann::json::out_of_range&) {
        throw Error("a number is too large");
    }
}

bool Value::is_null() const {
    return node().is_null();
}

bool Value::is_boolean() const {
    return node().is_boolean();
}

bool Value::is_number() const {
    return node().is_number();
}

bool Value::is_string() const {
    return node().is_string();
}

bool Value::is_array() const {
    return node().is_array();
}

bool Value::is_object() const {
    return node().is_object();
}

bool Value::boolean() const {
    expect(is_boolean(), "true or false");
    return node().get<bool>();
}

std::int64_t Value::integer() const {
    expect(node().is_number_integer(), "a whole number");
    expect(!node().is_number_unsigned() || std::in_range<std::int64_t>(node().get<std::uint64_t>()),
           "a smaller number");
    return node().get<std::int64_t>();
}

double Value::number() const {
    expect(is_number(), "a number");
    return node().get<double>();
}

std::string_view Value::string() const {
    expect(is_string(), "a string");
    return node().get_ref<const std::string&>();
}

std::vector<Value> Value::items() const {
    expect(is_array(), "a list");
    std::vector<Value> items;
    items.reserve(node().size());
    for (const nlohmann::json& item : node()) items.push_back(part(item));
    return items;
}

std::vector<std::pair<std::string_view, Value>> Value::members() const {
    expect(is_object(), "an object");
    std::vector<std::pair<std::string_view, Value>> members;
    members.reserve(node().size());
    for (const auto& [key, member] : node().get_ref<const nlohmann::json::object_t&>()) {
        members.emplace_back(key, part(member));
    }
    return members;
}

Value Value::operator[](std::string_view key) const {
    expect(is_object(), "an object");
    const auto found = node().find(key);
    return found == node().end() ? Value() : part(*found);
}

Value Value::with(std::string_view pointer, const Value& value) const {
    try {
        auto copy = std::make_shared<nlohmann::json>(node());
        const nlohmann::json::json_pointer place{std::string(pointer)};
        // A list may grow only by one, or it would be padded up to any index that is named.
        const nlohmann::json& parent = copy->at(place.parent_pointer());
        const bool may_grow =
            parent.is_object() ||
            (parent.is_array() && (place.back() == "-" || place.back() == std::to_string(parent.size())));
        (may_grow ? (*copy)[place] : copy->at(place)) = value.node();
        return Value(std::move(copy));
    } catch (const nlohmann::json::exception&) {
        throw Error("a pointer leads nowhere");
    }
}

std::string Value::dump() const {
    return node().dump();
}

bool Value::operator==(const Value& other) const {
    return node() == other.node();
}

const nlohmann::json& Value::node() const {
    static const nlohmann::json null;
    return node_ ? *node_ : null;
}

Value Value::part(const nlohmann::json& inner) const {
    return Value({node_, &inner});
}

}  // namespace hanpan::json

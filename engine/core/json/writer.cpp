#include "engine/core/json/writer.hpp"

#include <array>
#include <charconv>

namespace hanpan::json {
namespace {

void append_digits(std::string& out, auto value) {
    std::array<char, 32> digits;
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr - digits.data());
}

}  // namespace

void Writer::begin_object() {
    raw("{");
    follows_value_ = false;
}

void Writer::end_object() {
    out_ += '}';
    follows_value_ = true;
}

void Writer::begin_array() {
    raw("[");
    follows_value_ = false;
}

void Writer::end_array() {
    out_ += ']';
    follows_value_ = true;
}

// This and `integer` write most of a state, a third faster with std::string's functions inlined.
[[gnu::flatten]] Writer& Writer::key(std::string_view name) {
    word(name);
    out_ += ':';
    follows_value_ = false;
    return *this;
}

void Writer::word(std::string_view name) {
    begin_value();
    out_ += '"';
    out_ += name;
    out_ += '"';
}

void Writer::null() {
    raw("null");
}

void Writer::boolean(bool value) {
    raw(value ? "true" : "false");
}

[[gnu::flatten]] void Writer::integer(std::int64_t value) {
    begin_value();
    append_digits(out_, value);
}

void Writer::number(double value) {
    begin_value();
    append_digits(out_, value);
}

void Writer::string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    begin_value();
    out_ += '"';
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x20) {
            out_ += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
            continue;
        }
        if (c == '"' || c == '\\') out_ += '\\';
        out_ += c;
    }
    out_ += '"';
}

void Writer::raw(std::string_view json) {
    begin_value();
    out_ += json;
}

void Writer::begin_value() {
    if (follows_value_) out_ += ',';
    follows_value_ = true;
}

}  // namespace hanpan::json

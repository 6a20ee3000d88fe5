#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hanpan::json {

/// Appends JSON straight to a string and places the commas. A host writes a state after every move, and building a
/// tree first would cost several times as much. Whole values are written with json::write (codec.hpp).
class Writer {
public:
    explicit Writer(std::string& out) : out_(out) {}

    void begin_object();
    void end_object();
    void begin_array();
    void end_array();

    /// `name` is one of the program's own, and needs no escaping.
    Writer& key(std::string_view name);
    /// Likewise for a value, such as an enum's name.
    void word(std::string_view name);

    void null();
    void boolean(bool value);
    void integer(std::int64_t value);
    void number(double value);
    /// `text` must be valid UTF-8.
    void string(std::string_view text);
    /// A value that is JSON already.
    void raw(std::string_view json);

private:
    void begin_value();

    std::string& out_;
    bool follows_value_ = false;
};

}  // namespace hanpan::json

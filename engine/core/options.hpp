#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/named.hpp"

namespace hanpan {

namespace json {
class Value;
class Writer;
}  // namespace json

/// A table cannot be set up as it was asked for. The message names the cause and what would do.
struct BadSetup : std::invalid_argument {
    using invalid_argument::invalid_argument;
};

/// Something that a table's owner may choose. Every kind is a number in a range, so one lobby row steps through any.
struct Option {
    enum class Kind { number, word, toggle };

    std::string_view key;
    Kind kind = Kind::number;
    int least = 0;
    int most = 0;
    int usual = 0;
    std::span<const std::string_view> words;  ///< The names of the values, unless they are plain numbers.
    int needs_seats = 0;                      ///< If not 0, any but the usual value needs exactly this many players.

    static Option number(std::string_view key, int least, int most, int usual);
    static Option toggle(std::string_view key, int needs_seats = 0);

    template <Named E>
    static Option word(std::string_view key, E usual) {
        return {key, Kind::word, 0, count_of<E> - 1, static_cast<int>(usual), all_names<E>};
    }

    /// The value as it is typed on a command line.
    std::string spell(int value) const;
};

/// A value for each of a game's options. Whatever has not been set has its usual value.
class Options {
public:
    Options() = default;
    /// `offered` must outlive this.
    explicit Options(std::span<const Option> offered);

    std::span<const Option> offered() const { return offered_; }

    /// Letter case and surrounding spaces do not matter. These throw BadSetup.
    void set(std::string_view key, std::string_view value);
    void set(std::string_view key_equals_value);
    void set_all(const json::Value& object);

    int number(std::string_view key) const { return values_[position(key)]; }
    bool is_on(std::string_view key) const { return number(key) != 0; }
    template <Named E>
    E word(std::string_view key) const {
        return static_cast<E>(number(key));
    }

    /// The first option whose value needs another number of players, or null.
    const Option* unfit_for(int seats) const;

    /// Writes the object that set_all reads.
    void write(json::Writer& out) const;

private:
    std::size_t position(std::string_view key) const;

    std::span<const Option> offered_;
    std::vector<int> values_;
};

}  // namespace hanpan

#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>

namespace hanpan {

template <class... Words>
constexpr auto names(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

/// An enum, numbered from 0, whose values have the names that JSON, data files and catalogues know them by.
///
///     enum class Phase : std::uint8_t { roll, buy };
///     constexpr auto names_of(Phase) { return names("roll", "buy"); }
template <class E>
concept Named = std::is_enum_v<E> && requires { names_of(E{}); };

template <Named E>
inline constexpr auto all_names = names_of(E{});

template <Named E>
inline constexpr std::size_t count_of = all_names<E>.size();

/// `for (Phase phase : every<Phase>)`
template <Named E>
inline constexpr auto every = [] {
    std::array<E, count_of<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}();

template <Named E>
constexpr std::string_view name_of(E value) {
    return all_names<E>[static_cast<std::size_t>(value)];
}

template <Named E>
constexpr std::optional<E> named(std::string_view name) {
    for (E value : every<E>) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

/// A value for each value of the enum. In JSON it is an object that leaves out zeros.
template <Named E, class T>
struct EnumMap {
    std::array<T, count_of<E>> values{};

    constexpr T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
    constexpr bool operator==(const EnumMap&) const = default;
};

/// Some of the enum's values. In JSON it is a list of names.
template <Named E>
class EnumSet {
    static_assert(count_of<E> <= 32);

public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<E> values) {
        for (E value : values) insert(value);
    }

    constexpr bool contains(E value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr void insert(E value) { bits_ |= bit(value); }
    constexpr void erase(E value) { bits_ &= ~bit(value); }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    static constexpr std::uint32_t bit(E value) { return 1U << static_cast<unsigned>(value); }

    std::uint32_t bits_ = 0;
};

}  // namespace hanpan

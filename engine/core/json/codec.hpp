#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "engine/core/amount.hpp"
#include "engine/core/json/description.hpp"
#include "engine/core/json/value.hpp"
#include "engine/core/json/writer.hpp"
#include "engine/core/named.hpp"
#include "engine/core/seat.hpp"

/// Writes and reads any type that is described (description.hpp), or made of the kinds below.
namespace hanpan::json {

/// Specialise this for a type whose JSON form a description cannot give.
template <class T>
struct Codec;

template <class T>
void write(Writer& out, const T& value) {
    Codec<T>::write(out, value);
}

template <class T>
std::string dump(const T& value) {
    std::string text;
    Writer out(text);
    json::write(out, value);
    return text;
}

/// Throws json::Error, with the path to the member that is wrong.
template <class T>
T read(const Value& in, Rule rule = {}) {
    return Codec<T>::read(in, rule);
}

template <class T>
T parse(std::string_view text) {
    return json::read<T>(Value::parse(text));
}

/// Out of line, since every reader repeats them.
std::int64_t read_integer(const Value& in, Rule rule, std::int64_t least, std::int64_t most);
[[noreturn]] void fail_in(std::string_view key, const Error& error);

template <>
struct Codec<bool> {
    static void write(Writer& out, bool value) { out.boolean(value); }
    static bool read(const Value& in, Rule) { return in.boolean(); }
};

template <std::integral T>
struct Codec<T> {
    static_assert(std::in_range<std::int64_t>(std::numeric_limits<T>::max()));

    static void write(Writer& out, T value) { out.integer(value); }
    static T read(const Value& in, Rule rule) {
        return static_cast<T>(read_integer(in, rule, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    }
};

template <std::floating_point T>
struct Codec<T> {
    static void write(Writer& out, T value) { out.number(value); }
    static T read(const Value& in, Rule) { return static_cast<T>(in.number()); }
};

template <>
struct Codec<std::string> {
    static void write(Writer& out, const std::string& text) { out.string(text); }
    static std::string read(const Value& in, Rule) { return std::string(in.string()); }
};

/// Any JSON, carried along unread.
template <>
struct Codec<Value> {
    static void write(Writer& out, const Value& value) { out.raw(value.dump()); }
    static Value read(const Value& in, Rule) { return in; }
};

template <>
struct Codec<Seat> {
    static void write(Writer& out, Seat seat) { out.integer(seat.index()); }
    static Seat read(const Value& in, Rule rule) { return Seat(read_integer(in, rule, 0, max_seats - 1)); }
};

template <class Unit>
struct Codec<Amount<Unit>> {
    /// Leaves room for the rules to add and multiply whatever was read.
    static constexpr int largest = 10'000'000;

    static void write(Writer& out, Amount<Unit> amount) { out.integer(amount.count()); }
    static Amount<Unit> read(const Value& in, Rule rule) {
        return Amount<Unit>(read_integer(in, rule, -largest, largest));
    }
};

template <Named E>
struct Codec<E> {
    static void write(Writer& out, E value) { out.word(name_of(value)); }
    static E read(const Value& in, Rule) { return from_name(in.string()); }

    static E from_name(std::string_view name) {
        if (const auto value = named<E>(name)) return *value;
        throw Error("unknown name");
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static void write(Writer& out, const std::optional<T>& value) { value ? json::write(out, *value) : out.null(); }
    static std::optional<T> read(const Value& in, Rule rule) {
        if (in.is_null()) return std::nullopt;
        return json::read<T>(in, rule);
    }
};

void write_list(Writer& out, const auto& items) {
    out.begin_array();
    for (const auto& item : items) json::write(out, item);
    out.end_array();
}

template <class T>
concept List = requires(T list, typename T::value_type item) { list.push_back(item); };

template <List T>
struct Codec<T> {
    static void write(Writer& out, const T& items) { write_list(out, items); }
    static T read(const Value& in, Rule rule) {
        T items;
        for (const Value& item : in.items()) {
            if (items.size() == items.max_size()) throw Error("too many items");
            items.push_back(json::read<typename T::value_type>(item, rule));
        }
        return items;
    }
};

template <class T, std::size_t Size>
struct Codec<std::array<T, Size>> {
    static void write(Writer& out, const std::array<T, Size>& items) { write_list(out, items); }
    static std::array<T, Size> read(const Value& in, Rule rule) {
        const auto found = in.items();
        if (found.size() != Size) throw Error("expected " + std::to_string(Size) + " items");
        std::array<T, Size> items{};
        for (std::size_t i = 0; i < Size; ++i) items[i] = json::read<T>(found[i], rule);
        return items;
    }
};

template <class E>
struct Codec<EnumSet<E>> {
    static void write(Writer& out, EnumSet<E> set) {
        out.begin_array();
        for (E value : every<E>) {
            if (set.contains(value)) json::write(out, value);
        }
        out.end_array();
    }
    static EnumSet<E> read(const Value& in, Rule) {
        EnumSet<E> set;
        for (const Value& item : in.items()) set.insert(json::read<E>(item));
        return set;
    }
};

/// What a description is given to write its fields.
struct FieldWriter {
    Writer& out;

    void operator()(std::string_view key, const auto& field, Rule = {}) const { json::write(out.key(key), field); }

    template <class T>
    void operator()(std::string_view key, const T& field, IfSet) const {
        if (field != T{}) json::write(out.key(key), field);
    }
};

/// What a description is given to read its fields.
struct FieldReader {
    const Value& in;

    template <class T>
    void operator()(std::string_view key, T& field, Rule rule = {}) const {
        const Value member = in[key];
        if (rule.may_be_missing && member.is_null()) return;
        try {
            field = json::read<T>(member, rule);
        } catch (const Error& error) {
            fail_in(key, error);
        }
    }
};

template <class E, class T>
struct Codec<EnumMap<E, T>> {
    static void write(Writer& out, const EnumMap<E, T>& map) {
        out.begin_object();
        for (E key : every<E>) FieldWriter{out}(name_of(key), map[key], if_set());
        out.end_object();
    }
    static EnumMap<E, T> read(const Value& in, Rule rule) {
        EnumMap<E, T> map;
        for (const auto& [key, member] : in.members()) FieldReader{in}(key, map[Codec<E>::from_name(key)], rule);
        return map;
    }
};

template <class T>
concept Tagged = requires { T::tag.name; };

template <class T>
concept Described = requires(T& value, FieldReader& field) { T::describe(value, field); };

template <class T>
    requires Tagged<T> || Described<T>
struct Codec<T> {
    static void write(Writer& out, const T& value) {
        out.begin_object();
        if constexpr (Tagged<T>) out.key(T::tag.key).word(T::tag.name);
        if constexpr (Described<T>) {
            FieldWriter field{out};
            T::describe(value, field);
        }
        out.end_object();
    }
    static T read(const Value& in, Rule) {
        T value{};
        if constexpr (Described<T>) {
            FieldReader field{in};
            T::describe(value, field);
        }
        return value;
    }
};

/// Reads the alternative of `Variant` that the tag names. A tag that names none gives nothing, so that readers can
/// ignore what a later version has added.
template <class Variant, std::size_t Index = 0>
std::optional<Variant> read_known(const Value& in) {
    if constexpr (Index == std::variant_size_v<Variant>) {
        return std::nullopt;
    } else {
        using Alternative = std::variant_alternative_t<Index, Variant>;
        if (in[Alternative::tag.key].string() != Alternative::tag.name) return read_known<Variant, Index + 1>(in);
        return json::read<Alternative>(in);
    }
}

template <Tagged... Alternatives>
struct Codec<std::variant<Alternatives...>> {
    using Variant = std::variant<Alternatives...>;

    static void write(Writer& out, const Variant& value) {
        std::visit([&](const auto& alternative) { json::write(out, alternative); }, value);
    }
    static Variant read(const Value& in, Rule) {
        if (auto value = read_known<Variant>(in)) return *std::move(value);
        throw Error("unknown kind");
    }
};

}  // namespace hanpan::json

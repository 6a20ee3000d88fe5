#pragma once

#include <concepts>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <variant>

#include "app/text/language.hpp"
#include "engine/core/amount.hpp"

namespace hanpan::text {

/// A player's name, which Korean treats more politely than other words.
struct Name {
    std::string text;
};

/// What fills one blank of a sentence. It is never read as a pattern itself, so a player's text stays text.
struct Blank {
    Blank(const char* blank, std::string_view word) : key(blank), value(std::string(word)) {}
    Blank(const char* blank, Name name) : key(blank), value(std::move(name)) {}
    Blank(const char* blank, std::integral auto number) : key(blank), value(static_cast<long long>(number)) {}
    template <class Unit>
    Blank(const char* blank, Amount<Unit> amount) : Blank(blank, amount.count()) {}

    const char* key;
    std::variant<long long, std::string, Name> value;
};

/// The sentences of one language, gathered from every en.json or ko.json under assets/.
///
///     say("football.gain", {{"who", Name{"민지"}}, {"yards", 1}})
///
/// | pattern             | gives                                                 |
/// | ------------------- | ----------------------------------------------------- |
/// | `{n}`, `{n:+}`      | 1,420 and −6; +3                                      |
/// | `{n:th}`            | 2nd                                                   |
/// | `{n:yard/yards}`    | 1 yard, 2 yards                                       |
/// | `{who:이}`, `{n:을}` | 민지가, 지훈이, Alex 님이; 8을: any particle, agreeing |
class Catalogue {
public:
    static const Catalogue& of(Language language);

    Language language() const { return language_; }

    /// Throws std::out_of_range for a key that is not there.
    std::string operator()(std::string_view key, std::initializer_list<Blank> blanks = {}) const;

    /// The sentence "prefix.name": `say.word("town.card", Card::paddy)`.
    std::string word(std::string_view prefix, std::string_view name, std::initializer_list<Blank> blanks = {}) const;
    std::string word(std::string_view prefix, Named auto value, std::initializer_list<Blank> blanks = {}) const {
        return word(prefix, name_of(value), blanks);
    }

    bool has(std::string_view key) const { return patterns_.contains(key); }
    const auto& patterns() const { return patterns_; }

private:
    explicit Catalogue(Language language);

    Language language_;
    std::map<std::string, std::string, std::less<>> patterns_;
};

}  // namespace hanpan::text

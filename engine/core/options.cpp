#include "engine/core/options.hpp"

#include "engine/core/json/value.hpp"
#include "engine/core/json/writer.hpp"
#include "engine/core/keyword.hpp"

namespace hanpan {
namespace {

constexpr auto toggle_words = names("off", "on");

std::string_view as_toggle_word(std::string_view typed) {
    if (typed == "true" || typed == "yes" || typed == "1") return "on";
    if (typed == "false" || typed == "no" || typed == "0") return "off";
    return typed;
}

std::string choices_of(const Option& option) {
    if (option.kind == Option::Kind::number) return option.spell(option.least) + " to " + option.spell(option.most);
    std::string choices;
    for (const std::string_view word : option.words) choices.append(choices.empty() ? "" : " or ").append(word);
    return choices;
}

int value_of(const Option& option, std::string_view typed) {
    if (option.kind == Option::Kind::toggle) typed = as_toggle_word(typed);
    for (int value = option.least; value <= option.most; ++value) {
        if (option.spell(value) == typed) return value;
    }
    throw BadSetup("the option " + std::string(option.key) + " takes " + choices_of(option));
}

}  // namespace

Option Option::number(std::string_view key, int least, int most, int usual) {
    return {.key = key, .kind = Kind::number, .least = least, .most = most, .usual = usual};
}

Option Option::toggle(std::string_view key, int needs_seats) {
    return {.key = key, .kind = Kind::toggle, .most = 1, .words = toggle_words, .needs_seats = needs_seats};
}

std::string Option::spell(int value) const {
    return kind == Kind::number ? std::to_string(value) : std::string(words[value]);
}

Options::Options(std::span<const Option> offered) : offered_(offered) {
    for (const Option& option : offered) values_.push_back(option.usual);
}

void Options::set(std::string_view key, std::string_view value) {
    const std::size_t at = position(tidy_keyword(key));
    values_[at] = value_of(offered_[at], tidy_keyword(value));
}

void Options::set(std::string_view key_equals_value) {
    const std::size_t equals = key_equals_value.find('=');
    if (equals == std::string_view::npos) throw BadSetup("an option is given as KEY=VALUE");
    set(key_equals_value.substr(0, equals), key_equals_value.substr(equals + 1));
}

void Options::set_all(const json::Value& object) {
    if (object.is_null()) return;
    if (!object.is_object()) throw BadSetup("options are given as an object");
    for (const auto& [key, value] : object.members()) {
        set(key, value.is_string() ? std::string(value.string()) : value.dump());
    }
}

const Option* Options::unfit_for(int seats) const {
    for (const Option& option : offered_) {
        if (option.needs_seats != 0 && option.needs_seats != seats && number(option.key) != option.usual)
            return &option;
    }
    return nullptr;
}

void Options::write(json::Writer& out) const {
    out.begin_object();
    for (const Option& option : offered_) {
        const int value = number(option.key);
        out.key(option.key);
        switch (option.kind) {
        case Option::Kind::number: out.integer(value); break;
        case Option::Kind::word: out.word(option.words[value]); break;
        case Option::Kind::toggle: out.boolean(value != 0); break;
        }
    }
    out.end_object();
}

std::size_t Options::position(std::string_view key) const {
    for (std::size_t at = 0; at < offered_.size(); ++at) {
        if (offered_[at].key == key) return at;
    }
    std::string keys;
    for (const Option& option : offered_) keys.append(keys.empty() ? "" : ", ").append(option.key);
    throw BadSetup("no such option; this game has " + keys);
}

}  // namespace hanpan

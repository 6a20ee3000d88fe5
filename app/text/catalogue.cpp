#include "app/text/catalogue.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "app/text/grammar.hpp"
#include "engine/core/assets.hpp"
#include "engine/core/json/value.hpp"

namespace hanpan::text {
namespace {

std::string inflect(const std::string& word, std::string_view form) {
    return with_particle(word, form);
}

std::string inflect(const Name& name, std::string_view form) {
    return form.empty() ? name.text : with_particle(korean_address(name.text), form);
}

std::string inflect(long long number, std::string_view form) {
    if (form == "th") return english_ordinal(number);
    if (form == "+") return (number > 0 ? "+" : "") + numeral(number);
    if (const std::size_t slash = form.find('/'); slash != std::string_view::npos) {
        const bool is_one = number == 1 || number == -1;
        return numeral(number).append(" ").append(is_one ? form.substr(0, slash) : form.substr(slash + 1));
    }
    return with_particle(numeral(number), form);
}

}  // namespace
}  // namespace hanpan::text

template <>
struct fmt::formatter<hanpan::text::Blank> {
    std::string_view form;

    constexpr auto parse(format_parse_context& pattern) {
        const auto end = std::find(pattern.begin(), pattern.end(), '}');
        form = {pattern.begin(), end};
        return end;
    }

    auto format(const hanpan::text::Blank& blank, format_context& context) const {
        const auto text =
            std::visit([&](const auto& value) { return hanpan::text::inflect(value, form); }, blank.value);
        return std::copy(text.begin(), text.end(), context.out());
    }
};

namespace hanpan::text {

const Catalogue& Catalogue::of(Language language) {
    if (language == Language::ko) {
        static const Catalogue korean(Language::ko);
        return korean;
    }
    static const Catalogue english(Language::en);
    return english;
}

Catalogue::Catalogue(Language language) : language_(language) {
    const std::string file = fmt::format("/{}.json", name_of(language));
    for (const assets::Asset& asset : assets::sentences()) {
        if (!asset.name.ends_with(file)) continue;
        const json::Value sentences = json::Value::parse(asset.bytes);
        for (const auto& [key, pattern] : sentences.members()) patterns_.emplace(key, pattern.string());
    }
}

std::string Catalogue::operator()(std::string_view key, std::initializer_list<Blank> blanks) const {
    const auto found = patterns_.find(key);
    if (found == patterns_.end()) throw std::out_of_range(fmt::format("no sentence is named {}", key));
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Blank& blank : blanks) arguments.push_back(fmt::arg(blank.key, std::cref(blank)));
    return fmt::vformat(found->second, arguments);
}

std::string Catalogue::word(std::string_view prefix, std::string_view name, std::initializer_list<Blank> blanks) const {
    return (*this)(std::string(prefix).append(".").append(name), blanks);
}

}  // namespace hanpan::text

#include "tests/fuzz/corrupter.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace hanpan::fuzz {
namespace {

using namespace std::string_view_literals;

// clang-format off
constexpr std::array edges{
    "-1"sv, "0"sv, "7"sv, "8"sv, "32"sv, "100"sv, "127"sv, "-128"sv, "255"sv, "1000"sv, "32767"sv, "-32768"sv,
    "65535"sv, "1000000"sv, "10000000"sv, "-10000000"sv, "1000000000"sv, "2147483647"sv, "-2147483648"sv,
    "9223372036854775807"sv, "-9223372036854775808"sv, "0.5"sv, "1e308"sv};
constexpr std::array oddities{
    "null"sv, "true"sv, "3"sv, "[]"sv, "{}"sv, R"("")"sv, R"(" ")"sv, R"("{0} {who:이} %s")"sv, R"("../../x")"sv,
    R"("\u0000\u001b[2J\n\u202e")"sv, R"("\u1112\u1161\u11ab\u0301\ud83c\udfb2")"sv};
// clang-format on

struct Part {
    std::string pointer;
    json::Value value;
};
using Places = std::map<std::string, std::vector<Part>>;

void collect(const Part& part, const std::string& place, Places& places) {
    places[place].push_back(part);
    if (part.value.is_array()) {
        int index = 0;
        for (const json::Value& item : part.value.items()) {
            collect({part.pointer + '/' + std::to_string(index++), item}, place + "/*", places);
        }
    } else if (part.value.is_object()) {
        for (const auto& [key, member] : part.value.members()) {
            const std::string step = '/' + std::string(key);
            const bool is_plain = key.find_first_of("~/") == std::string_view::npos;
            if (is_plain) collect({part.pointer + step, member}, place + step, places);
        }
    }
}

/// Every place is as likely, or a board's thirty-two tiles would crowd out its one phase.
std::pair<std::string, Part> any_part(const json::Value& message, Dice& dice) {
    Places places;
    collect({"", message}, "", places);
    const auto& [place, parts] = *std::next(places.begin(), dice.draw(static_cast<int>(places.size())));
    return {place, dice.one_of(parts)};
}

std::string another_number(double number, Dice& dice) {
    if (dice.chance(45)) return std::string(dice.one_of(edges));
    if (dice.chance(60)) return std::to_string(dice.draw(dice.chance(60) ? 8 : 50));
    return std::to_string(static_cast<long>(std::clamp(number, -1e15, 1e15)) + (dice.chance(50) ? 1 : -1));
}

std::string another_list(std::vector<json::Value> items, Dice& dice) {
    if (items.empty()) return '[' + another_number(0, dice) + ']';
    const auto at = items.begin() + dice.draw(static_cast<int>(items.size()));
    if (dice.chance(50)) {
        items.erase(at, dice.chance(70) ? at + 1 : items.end());
    } else {
        const json::Value again = dice.one_of(items);
        items.insert(at, dice.chance(70) ? 1 : dice.draw(40), again);
    }
    std::string text;
    for (const json::Value& item : items) text += (text.empty() ? "" : ",") + item.dump();
    return '[' + text + ']';
}

}  // namespace

void Corrupter::learn(const json::Value& message, Dice& dice) {
    constexpr std::size_t most_places = 5000;
    constexpr std::size_t most_values = 200;
    constexpr std::size_t longest_value = 400;

    Places places;
    collect({"", message}, "", places);
    for (const auto& [place, parts] : places) {
        if (seen_.size() == most_places && !seen_.contains(place)) continue;
        std::string text = dice.one_of(parts).value.dump();
        if (text.size() > longest_value) continue;
        std::vector<std::string>& values = seen_[place];
        if (std::ranges::find(values, text) != values.end()) continue;
        (values.size() < most_values ? values.emplace_back() : values[dice.draw(most_values)]) = std::move(text);
    }
}

json::Value Corrupter::corrupt(const json::Value& message, Dice& dice) const {
    const auto [place, part] = any_part(message, dice);
    const json::Value& old = part.value;
    const auto known = seen_.find(place);
    const auto replacement = [&]() -> std::string {
        if (dice.chance(6)) return std::string(dice.one_of(oddities));
        if (old.is_boolean()) return old.boolean() ? "false" : "true";
        if (old.is_number() || (old.is_null() && dice.chance(40))) {
            return another_number(old.is_number() ? old.number() : 0, dice);
        }
        if (old.is_array() && dice.chance(70)) return another_list(old.items(), dice);
        if (old.is_string() && dice.chance(5)) return '"' + std::string(dice.draw(300), 'W') + '"';
        return known == seen_.end() ? std::string(dice.one_of(oddities)) : dice.one_of(known->second);
    };
    return message.with(part.pointer, json::Value::parse(replacement()));
}

}  // namespace hanpan::fuzz

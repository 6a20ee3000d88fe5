#include "net/table_options.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "engine/core/keyword.hpp"

namespace hanpan::net {
namespace {

// The first word of each means no limit, and the others are seconds.
constexpr auto stand_in_words = names("never", "5", "10", "30", "60");
constexpr auto timer_words = names("off", "15", "30", "60", "120");

Option duration(std::string_view key, std::span<const std::string_view> words, std::string_view usual) {
    return {.key = key,
            .kind = Option::Kind::word,
            .most = static_cast<int>(words.size()) - 1,
            .usual = static_cast<int>(std::ranges::find(words, usual) - words.begin()),
            .words = words};
}

Option usually_on(Option toggle) {
    toggle.usual = 1;
    return toggle;
}

}  // namespace

const Option& turn_timer() {
    static const Option timer = duration("timer", timer_words, "off");
    return timer;
}

std::span<const Option> table_options() {
    static const std::array options{duration("stand_in", stand_in_words, "10"), turn_timer(),
                                    usually_on(Option::toggle("spectators")), Option::toggle("private")};
    return options;
}

bool is_table_option(std::string_view key) {
    return std::ranges::count(table_options(), tidy_keyword(key), &Option::key) > 0;
}

std::optional<int> TableOptions::seconds(std::string_view key) const {
    const int value = number(key);
    if (value == 0) return std::nullopt;
    return std::stoi(std::ranges::find(offered(), key, &Option::key)->spell(value));
}

}  // namespace hanpan::net

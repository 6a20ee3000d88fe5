#include "app/settings.hpp"

#include <algorithm>

#include "app/text/table_talk.hpp"
#include "net/player_text.hpp"

namespace hanpan {
namespace {

constexpr int settings_format = 1;

/// Full-width letters and a locale's name, such as "ko_KR.UTF-8", mean the same as "ko".
std::string language_code(std::string_view typed) {
    const std::string plain = net::plain_spelling(typed);
    return plain.substr(0, plain.find_first_of("_-.@"));
}

}  // namespace

Settings::Settings(const std::filesystem::path& folder, Choices flags)
    : file_(folder / "settings.json", settings_format), saved_(file_.load<Choices>()), flags_(std::move(flags)) {
    const std::string code = language_code(saved_.language.value_or(""));
    if (named<text::Language>(code)) {
        saved_.language = code;
    } else if (saved_.language && !saved_.language->empty()) {
        file_.note(storage::Trouble::unknown_language);
    }
}

std::string Settings::name() const {
    std::string name = net::clean_name(chosen(&Choices::name).value_or(""));
    return name.empty() ? text::usual_name(text::Catalogue::of(language())) : name;
}

bool Settings::is_name_chosen() const {
    return !net::clean_name(chosen(&Choices::name).value_or("")).empty();
}

int Settings::volume() const {
    return std::clamp(chosen(&Choices::volume).value_or(100), 0, 100);
}

int Settings::animation_speed() const {
    return std::clamp(chosen(&Choices::animation_speed).value_or(100), 50, 300);
}

int Settings::scale() const {
    const int percent = chosen(&Choices::scale).value_or(0);
    return percent <= 0 ? 0 : std::clamp(percent, 80, 300);
}

text::Language Settings::language() const {
    return named<text::Language>(chosen(&Choices::language).value_or("")).value_or(system_language_);
}

}  // namespace hanpan

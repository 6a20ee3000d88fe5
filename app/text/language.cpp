#include "app/text/language.hpp"

#include <cstdlib>

#include "platform/platform.hpp"

namespace hanpan::text {
namespace {

Language language_of(std::string_view locale) {
    return locale.substr(0, locale.find_first_of("_-.:@")) == "ko" ? Language::ko : Language::en;
}

}  // namespace

Language system_language() {
    // The order in which gettext asks.
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* locale = std::getenv(variable);
        if (locale != nullptr && *locale != '\0') return language_of(locale);
    }
    return language_of(platform::desktop_locale());
}

}  // namespace hanpan::text

#include "app/text/language.hpp"

#include <cstdlib>

namespace hanpan::text {

Language system_language() {
    // The order in which gettext asks.
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* locale = std::getenv(variable);
        if (locale != nullptr && *locale != '\0') {
            const std::string_view name = locale;
            return name.substr(0, name.find_first_of("_.:@")) == "ko" ? Language::ko : Language::en;
        }
    }
    return Language::en;
}

}  // namespace hanpan::text

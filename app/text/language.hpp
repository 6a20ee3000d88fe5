#pragma once

#include "engine/core/named.hpp"

namespace hanpan::text {

enum class Language { en, ko };
constexpr auto names_of(Language) {
    return names("en", "ko");
}

/// Korean if the system's messages are in Korean, and otherwise English.
Language system_language();

}  // namespace hanpan::text

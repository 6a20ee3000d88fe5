#pragma once

#include <cstdlib>
#include <string>

namespace hanpan::platform {

/// One of the environment's.
inline std::string variable(const char* name, const char* if_unset = "") {
    const char* value = std::getenv(name);
    return value != nullptr ? value : if_unset;
}

}  // namespace hanpan::platform

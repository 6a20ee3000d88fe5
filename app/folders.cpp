#include "app/folders.hpp"

#include <cstdlib>

#include "platform/platform.hpp"

namespace hanpan::storage {
namespace {

namespace fs = std::filesystem;

/// XDG's variables work on every system. As its specification has it, one that is empty or relative counts as not set.
fs::path folder(const char* variable, const fs::path& usual) {
    const char* value = std::getenv(variable);
    const fs::path given = platform::path_of(value != nullptr ? value : "");
    return (given.is_absolute() ? given : usual) / "hanpan";
}

}  // namespace

fs::path config_folder() {
    return folder("XDG_CONFIG_HOME", platform::settings_home());
}

fs::path data_folder() {
    return folder("XDG_DATA_HOME", platform::data_home());
}

}  // namespace hanpan::storage

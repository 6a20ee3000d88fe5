#include "app/folders.hpp"

#include <cstdlib>

namespace hanpan::storage {
namespace {

namespace fs = std::filesystem;

/// As the XDG Base Directory Specification has it: a variable that is empty or relative counts as not set.
fs::path folder(const char* variable, const char* below_home) {
    const char* given = std::getenv(variable);
    if (given != nullptr && fs::path(given).is_absolute()) return fs::path(given) / "hanpan";
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / below_home / "hanpan";
}

}  // namespace

fs::path config_folder() {
    return folder("XDG_CONFIG_HOME", ".config");
}

fs::path data_folder() {
    return folder("XDG_DATA_HOME", ".local/share");
}

}  // namespace hanpan::storage

#include "platform/platform.hpp"
#include "platform/variable.hpp"

namespace hanpan::platform {

std::filesystem::path settings_home() {
    return std::filesystem::path(variable("HOME", ".")) / ".config";
}

std::filesystem::path data_home() {
    return std::filesystem::path(variable("HOME", ".")) / ".local/share";
}

std::string desktop_locale() {
    return {};
}

std::string login_name() {
    return variable("USER");
}

}  // namespace hanpan::platform

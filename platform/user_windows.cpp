#include <windows.h>

#include <array>

#include "platform/platform.hpp"
#include "platform/variable.hpp"

// The environment, the arguments and the functions that end in A are in UTF-8 because the programs' manifest says so.
namespace hanpan::platform {

std::filesystem::path settings_home() {
    return path_of(variable("APPDATA", "."));
}

std::filesystem::path data_home() {
    return path_of(variable("LOCALAPPDATA", "."));
}

std::string desktop_locale() {
    std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, name.data(), name.size());
    return name.data();
}

std::string login_name() {
    return variable("USERNAME");
}

}  // namespace hanpan::platform

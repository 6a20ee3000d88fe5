#include <CoreFoundation/CoreFoundation.h>

#include <array>

#include "platform/platform.hpp"
#include "platform/variable.hpp"

namespace hanpan::platform {

std::filesystem::path settings_home() {
    return data_home();
}

std::filesystem::path data_home() {
    return std::filesystem::path(variable("HOME", ".")) / "Library/Application Support";
}

std::string desktop_locale() {
    const CFArrayRef languages = CFLocaleCopyPreferredLanguages();
    std::array<char, 64> name{};
    const bool is_known = CFArrayGetCount(languages) > 0 &&
                          CFStringGetCString(static_cast<CFStringRef>(CFArrayGetValueAtIndex(languages, 0)),
                                             name.data(), name.size(), kCFStringEncodingUTF8);
    CFRelease(languages);
    return is_known ? name.data() : "";
}

std::string login_name() {
    return variable("USER");
}

}  // namespace hanpan::platform

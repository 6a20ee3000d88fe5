#include "app/cli/password.hpp"

#include <cstdlib>
#include <fstream>

#include "net/player_text.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

constexpr const char* variable = "HANPAN_PASSWORD";

// An empty one is refused too: whoever set it meant the server to have a password.
std::string checked(const std::string& typed, std::string_view source) {
    std::string password = net::clean_password(typed);
    if (password.empty() || net::has_control_characters(typed) || net::is_longer_than(typed, net::longest_password)) {
        throw BadSetup(
            fmt::format("{} must hold a password: one line of 1 to {} characters", source, net::longest_password));
    }
    return password;
}

}  // namespace

Flag password_flag() {
    return {"--password-file", "FILE", Flag::Use::optional, variable};
}

std::string read_password(const Given& given) {
    if (!given.has(password_flag().name)) {
        const char* typed = std::getenv(variable);
        return typed == nullptr ? "" : checked(typed, variable);
    }
    // The path is not quoted, since it may be the password itself, given by mistake.
    const std::string source = "the file after " + password_flag().name;
    std::ifstream file(platform::path_of(given.text(password_flag().name)), std::ios::binary);
    if (!file) throw BadSetup(source + " cannot be read");
    std::string typed(4096, '\0');
    typed.resize(file.read(typed.data(), std::ssize(typed)).gcount());
    return checked(typed, source);
}

}  // namespace hanpan::cli

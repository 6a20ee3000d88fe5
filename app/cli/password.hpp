#pragma once

#include <string>

#include "app/cli/flags.hpp"

/// A server's password is never on a command line, where every user of the computer could read it.
namespace hanpan::cli {

Flag password_flag();

/// From the file that the flag names, or else from HANPAN_PASSWORD. Empty if there is neither. Throws BadSetup.
std::string read_password(const Given& given);

}  // namespace hanpan::cli

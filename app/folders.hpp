#pragma once

#include <filesystem>

namespace hanpan::storage {

/// For the settings.
std::filesystem::path config_folder();
/// For saved games and records.
std::filesystem::path data_folder();

}  // namespace hanpan::storage

#include "platform/platform.hpp"

namespace hanpan::platform {

bool write_secret_file(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code failure;
    fs::create_directories(path.parent_path(), failure);
    const fs::path draft = fs::path(path) += ".new";
    // One that was left behind would keep its permissions.
    if (!HeldFile::is_held(draft)) fs::remove(draft, failure);
    const std::optional<HeldFile> file = HeldFile::open(draft, HeldFile::Readers::owner);
    if (!file || !file->append(bytes)) return false;
    fs::rename(draft, path, failure);
    return !failure;
}

}  // namespace hanpan::platform

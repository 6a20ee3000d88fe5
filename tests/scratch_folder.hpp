#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace hanpan {

/// An empty folder, with Korean letters and spaces in its name, that lasts as long as this does.
struct ScratchFolder {
    std::filesystem::path path;

    ScratchFolder() {
        std::string name = std::filesystem::temp_directory_path() / "민지의 집 XXXXXX";
        path = mkdtemp(name.data());
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path); }
};

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

}  // namespace hanpan

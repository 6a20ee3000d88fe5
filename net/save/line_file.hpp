#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "platform/platform.hpp"

namespace hanpan::net {

/// A file of lines that only grows, held by one program at a time. What `append` has accepted is with the system, and
/// so survives the program being killed.
class LineFile {
public:
    using Readers = platform::HeldFile::Readers;

    /// Makes the file and its folder if need be, and cuts off a last line that was never finished. Nothing if it cannot
    /// be written, or another program holds it.
    static std::optional<LineFile> open(const std::filesystem::path& path, Readers readers = Readers::anyone);
    static bool is_held(const std::filesystem::path& path) { return platform::HeldFile::is_held(path); }

    bool is_empty() const { return size_ == 0; }
    /// In one write. Returns false, with the file as it was, if not all of it fits.
    bool append(std::string_view lines);

private:
    explicit LineFile(platform::HeldFile file) : file_(std::move(file)) {}
    bool cut_torn_line();

    platform::HeldFile file_;
    std::int64_t size_ = 0;
};

}  // namespace hanpan::net

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "net/save/line_file.hpp"

namespace hanpan::net {

std::optional<LineFile> LineFile::open(const std::filesystem::path& path, Readers readers) {
    const auto open_it = [&] {
        return ::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666);
    };
    LineFile file(open_it());
    if (file.descriptor_ < 0) {
        std::error_code failure;
        std::filesystem::create_directories(path.parent_path(), failure);
        file.descriptor_ = open_it();
    }
    if (file.descriptor_ < 0 || flock(file.descriptor_, LOCK_EX | LOCK_NB) != 0 || !file.cut_torn_line())
        return std::nullopt;
    return file;
}

bool LineFile::is_held(const std::filesystem::path& path) {
    const LineFile file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    return file.descriptor_ >= 0 && flock(file.descriptor_, LOCK_SH | LOCK_NB) != 0;
}

LineFile::LineFile(LineFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)), size_(other.size_) {}

LineFile& LineFile::operator=(LineFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(size_, other.size_);
    return *this;
}

LineFile::~LineFile() {
    if (descriptor_ >= 0) close(descriptor_);
}

bool LineFile::append(std::string_view lines) {
    if (write(descriptor_, lines.data(), lines.size()) != std::ssize(lines)) {
        // If this fails too, the next `open` cuts the line off.
        [[maybe_unused]] const int failure = ftruncate(descriptor_, size_);
        return false;
    }
    size_ += std::ssize(lines);
    return true;
}

bool LineFile::cut_torn_line() {
    const off_t whole = lseek(descriptor_, 0, SEEK_END);
    std::array<char, 4096> block{};
    for (size_ = whole; size_ > 0;) {
        const long long length = std::min<long long>(size_, block.size());
        if (pread(descriptor_, block.data(), length, size_ - length) != length) return false;
        const std::size_t newline = std::string_view(block.data(), length).rfind('\n');
        size_ -= length;
        if (newline != std::string_view::npos) {
            size_ += static_cast<long long>(newline) + 1;
            break;
        }
    }
    return whole >= 0 && (size_ == whole || ftruncate(descriptor_, size_) == 0);
}

}  // namespace hanpan::net

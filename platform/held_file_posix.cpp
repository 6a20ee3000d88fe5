#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/platform.hpp"

namespace hanpan::platform {

std::optional<HeldFile> HeldFile::open(const std::filesystem::path& path, Readers readers) {
    const int permissions = readers == Readers::owner ? 0600 : 0666;
    HeldFile file(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, permissions));
    if (file.handle_ == none || flock(file.handle_, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
    return file;
}

bool HeldFile::is_held(const std::filesystem::path& path) {
    const HeldFile file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    return file.handle_ != none && flock(file.handle_, LOCK_SH | LOCK_NB) != 0;
}

HeldFile::~HeldFile() {
    if (handle_ != none) close(handle_);
}

std::optional<std::int64_t> HeldFile::size() const {
    const off_t end = lseek(handle_, 0, SEEK_END);
    return end < 0 ? std::nullopt : std::optional<std::int64_t>(end);
}

bool HeldFile::read(std::int64_t offset, std::span<char> bytes) const {
    return pread(handle_, bytes.data(), bytes.size(), offset) == std::ssize(bytes);
}

bool HeldFile::append(std::string_view bytes) const {
    return write(handle_, bytes.data(), bytes.size()) == std::ssize(bytes);
}

bool HeldFile::cut_to(std::int64_t size) const {
    return ftruncate(handle_, size) == 0;
}

}  // namespace hanpan::platform

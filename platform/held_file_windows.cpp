#include <windows.h>

#include "platform/platform.hpp"

namespace hanpan::platform {
namespace {

HANDLE native(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

std::intptr_t open_shared(const std::filesystem::path& path, DWORD access, DWORD creation) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return reinterpret_cast<std::intptr_t>(
        CreateFileW(path.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

OVERLAPPED at(std::int64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

/// A lock keeps readers out of its bytes, so this one is on a byte that no file reaches.
bool lock(std::intptr_t handle, DWORD kind) {
    OVERLAPPED place = at(std::int64_t{1} << 62);
    return LockFileEx(native(handle), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != 0;
}

}  // namespace

// A file takes its readers from its folder, and those below AppData admit only their user.
std::optional<HeldFile> HeldFile::open(const std::filesystem::path& path, Readers) {
    HeldFile file(open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS));
    if (file.handle_ == none || !lock(file.handle_, LOCKFILE_EXCLUSIVE_LOCK)) return std::nullopt;
    return file;
}

bool HeldFile::is_held(const std::filesystem::path& path) {
    const HeldFile file(open_shared(path, GENERIC_READ, OPEN_EXISTING));
    return file.handle_ != none && !lock(file.handle_, 0);
}

HeldFile::~HeldFile() {
    if (handle_ != none) CloseHandle(native(handle_));
}

std::optional<std::int64_t> HeldFile::size() const {
    LARGE_INTEGER size{};
    return GetFileSizeEx(native(handle_), &size) != 0 ? std::optional(size.QuadPart) : std::nullopt;
}

bool HeldFile::read(std::int64_t offset, std::span<char> bytes) const {
    OVERLAPPED place = at(offset);
    DWORD count = 0;
    return ReadFile(native(handle_), bytes.data(), bytes.size(), &count, &place) != 0 && count == bytes.size();
}

bool HeldFile::append(std::string_view bytes) const {
    OVERLAPPED end = at(-1);
    DWORD count = 0;
    return WriteFile(native(handle_), bytes.data(), bytes.size(), &count, &end) != 0 && count == bytes.size();
}

bool HeldFile::cut_to(std::int64_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = size;
    return SetFileInformationByHandle(native(handle_), FileEndOfFileInfo, &end, sizeof end) != 0;
}

}  // namespace hanpan::platform

#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// All that Hanpan asks of the operating system and cannot get from the standard library or Asio. A source file whose
/// name ends in _posix, _linux, _macos or _windows is built only there. All text is UTF-8.
namespace hanpan::platform {

/// Comes first in `main`. On Windows it makes the console take UTF-8, and timers keep to the millisecond.
void start();

/// Hands memory that has been freed back to the system. Only glibc needs to be asked.
void release_spare_memory();

// The user

/// Where this system's programs keep a user's settings and a user's data, each program in a folder of its own.
std::filesystem::path settings_home();
std::filesystem::path data_home();
/// The language that the desktop is set to, as in "ko-KR". Empty where only the environment says.
std::string desktop_locale();
/// May be empty.
std::string login_name();

// The network

/// In the order of how likely friends in the same room are to be on it.
enum class Medium { wifi, wired, other, tunnel, bridge, loopback };

struct OwnAddress {
    Medium medium = Medium::other;
    std::vector<std::uint8_t> bytes;  ///< 4 or 16, in the network's order.
    int prefix = 0;                   ///< How many leading bits its neighbours share.
};

/// Every IPv4 and IPv6 address of every interface that is up, as they are now.
std::vector<OwnAddress> own_addresses();

/// Lets this process open as many sockets as the system allows it.
void allow_many_sockets();
/// Lets a TCP socket take a port that was closed a moment ago, but never one that somebody listens on.
void allow_recent_port(std::uintptr_t socket);
/// Lets a UDP socket hear broadcasts on a port along with other programs.
void allow_shared_port(std::uintptr_t socket);

// Files

/// For a name that was typed or found in the environment. Made straight from a string, a path on Windows takes each
/// byte for a letter.
inline std::filesystem::path path_of(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

/// A file that one program at a time has open for writing. Others may read it meanwhile, and it may be deleted or
/// renamed. The system lets go of it however the program ends.
class HeldFile {
public:
    enum class Readers { anyone, owner };

    /// Makes the file if need be, but not its folder. Nothing if it cannot be written, or another holds it.
    static std::optional<HeldFile> open(const std::filesystem::path& path, Readers readers);
    static bool is_held(const std::filesystem::path& path);

    HeldFile(HeldFile&& other) noexcept : handle_(std::exchange(other.handle_, none)) {}
    HeldFile& operator=(HeldFile&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~HeldFile();

    std::optional<std::int64_t> size() const;
    /// These three say whether all of it was done. An `append` is one write.
    bool read(std::int64_t offset, std::span<char> bytes) const;
    bool append(std::string_view bytes) const;
    bool cut_to(std::int64_t size) const;

private:
    static constexpr std::intptr_t none = -1;
    explicit HeldFile(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

/// Replaces a file, whole or not at all, with one that only its owner can read. Makes its folder if need be.
bool write_secret_file(const std::filesystem::path& path, std::string_view bytes);

// The terminal

enum class Stream { input, output, errors };
bool is_terminal(Stream stream);
/// In columns, as it is now. 0 if standard output is not a terminal.
int terminal_width();

/// Waits for standard input and takes what has come. Returns how much: 0 once it has ended or cannot be read.
std::size_t read_input(std::span<char> space);

}  // namespace hanpan::platform

/// The one place where a terminal program's main thread sleeps: until the network has news, a line is typed, a time
/// comes, or a signal asks it to stop. Signals belong to the whole process, and so does the doorbell.
namespace hanpan::doorbell {

using Time = std::chrono::steady_clock::time_point;

/// Comes before the others. From then on a closed pipe ends nothing, and SIGTERM or a first Ctrl+C only asks to stop.
void install();

/// From any thread.
void ring();

/// Whether standard input can be read, if that was of interest. It may return for no reason.
bool wait(std::optional<Time> until = std::nullopt, bool or_input = false);

bool was_told_to_stop();

}  // namespace hanpan::doorbell

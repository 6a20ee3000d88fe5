#include <fcntl.h>
#include <io.h>
#include <windows.h>

// This needs the one above.
#include <mmsystem.h>

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>

#include "platform/platform.hpp"

namespace hanpan {
namespace {

using platform::Stream;

HANDLE handle_of(Stream stream) {
    constexpr std::array names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(names[static_cast<std::size_t>(stream)]);
}

/// Waits for some. Empty at the end.
std::string next_input() {
    const HANDLE input = handle_of(Stream::input);
    std::string bytes(16'384, '\0');
    DWORD count = 0;
    if (platform::is_terminal(Stream::input)) {
        // A console gives letters beyond ASCII only as UTF-16. Ctrl+Z is its end of input.
        std::array<wchar_t, 4096> units{};
        if (ReadConsoleW(input, units.data(), units.size(), &count, nullptr) == 0 || units[0] == L'\x1a') return {};
        count = WideCharToMultiByte(CP_UTF8, 0, units.data(), count, bytes.data(), bytes.size(), nullptr, nullptr);
    } else if (ReadFile(input, bytes.data(), bytes.size(), &count, nullptr) == 0) {
        return {};
    }
    bytes.resize(count);
    return bytes;
}

/// Windows cannot wait for a pipe and for something else at once, so a thread reads, and tells through this.
struct Hallway {
    std::mutex mutex;
    std::condition_variable news;
    bool is_ringing = false;
    bool is_reading = false;
    bool has_ended = false;
    std::string input;

    bool can_be_read() const { return has_ended || !input.empty(); }

    /// With the mutex held.
    void ask_for_input() {
        if (can_be_read() || std::exchange(is_reading, true)) return;
        std::thread([this] {
            std::string bytes = next_input();
            const std::lock_guard lock(mutex);
            is_reading = false;
            has_ended = bytes.empty();
            input = std::move(bytes);
            news.notify_all();
        }).detach();
    }
};

/// Never destroyed, since that thread may outlive `main`.
Hallway& hallway = *new Hallway;
std::atomic<bool> must_stop = false;

BOOL WINAPI on_stop_signal(DWORD signal) {
    if (must_stop.exchange(true)) return FALSE;
    doorbell::ring();
    // When the console is closed, the program lasts only as long as this call, and five seconds at most.
    if (signal != CTRL_C_EVENT && signal != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void platform::start() {
    timeBeginPeriod(1);
    // The window's program is given no console, but --help belongs in the one that it was typed in.
    if (handle_of(Stream::output) == nullptr && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        for (std::FILE* stream : {stdout, stderr}) std::freopen("CONOUT$", "w", stream);
    }
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    for (const Stream stream : {Stream::output, Stream::errors}) {
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0)
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // The code page is the console's, and the next program expects it as it was.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
}

bool platform::is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

int platform::terminal_width() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(handle_of(Stream::output), &screen) != 0 ? screen.dwSize.X : 0;
}

std::size_t platform::read_input(std::span<char> space) {
    std::unique_lock lock(hallway.mutex);
    hallway.ask_for_input();
    hallway.news.wait(lock, [] { return hallway.can_be_read(); });
    const std::size_t count = hallway.input.copy(space.data(), space.size());
    hallway.input.erase(0, count);
    return count;
}

void doorbell::install() {
    SetConsoleCtrlHandler(on_stop_signal, TRUE);
}

void doorbell::ring() {
    const std::lock_guard lock(hallway.mutex);
    hallway.is_ringing = true;
    hallway.news.notify_all();
}

bool doorbell::wait(std::optional<Time> until, bool or_input) {
    std::unique_lock lock(hallway.mutex);
    if (or_input) hallway.ask_for_input();
    const auto has_input = [&] { return or_input && hallway.can_be_read(); };
    const auto has_news = [&] { return hallway.is_ringing || has_input(); };
    until ? void(hallway.news.wait_until(lock, *until, has_news)) : hallway.news.wait(lock, has_news);
    hallway.is_ringing = false;
    return has_input();
}

bool doorbell::was_told_to_stop() {
    return must_stop;
}

}  // namespace hanpan

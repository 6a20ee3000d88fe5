
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "platform/platform.hpp"

namespace hanpan::platform {

void start() {}

bool is_terminal(Stream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

int terminal_width() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::size_t read_input(std::span<char> space) {
    while (true) {
        const ssize_t count = read(STDIN_FILENO, space.data(), space.size());
        if (count >= 0) return count;
        if (errno != EINTR) return 0;
    }
}

}  // namespace hanpan::platform

namespace hanpan::doorbell {
namespace {

// Writing to a pipe is one of the few things that a signal handler may do.
int rings_out = -1;
int rings_in = -1;
std::atomic<bool> must_stop = false;

void on_stop_signal(int) {
    const int interrupted_error = errno;
    must_stop = true;
    ring();
    errno = interrupted_error;
}

int milliseconds_until(Time time) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(time - Time::clock::now());
    return static_cast<int>(std::max<std::int64_t>(left.count(), 0));
}

}  // namespace

void install() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : ends) fcntl(end, F_SETFL, O_NONBLOCK);
    rings_out = ends[0];
    rings_in = ends[1];

    struct sigaction action{};
    action.sa_handler = on_stop_signal;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
    // A supervisor may send it twice, as `timeout` does, and a server has yet to put its tables away.
    action.sa_flags = SA_RESTART;
    sigaction(SIGTERM, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
}

void ring() {
    // If the pipe is full, it is ringing already.
    [[maybe_unused]] const auto written = write(rings_in, "!", 1);
}

bool wait(std::optional<Time> until, bool or_input) {
    std::array<pollfd, 2> sources{{{rings_out, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
    poll(sources.data(), or_input ? 2 : 1, until ? milliseconds_until(*until) : -1);
    std::array<char, 4096> rings;
    [[maybe_unused]] const auto heard = read(rings_out, rings.data(), rings.size());
    return sources[1].revents != 0;
}

bool was_told_to_stop() {
    return must_stop;
}

}  // namespace hanpan::doorbell

#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "app/cli/keys.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli::keys {
namespace {

constexpr std::array partings{SIGINT, SIGQUIT, SIGHUP, SIGTSTP};

// Signal handlers need these.
termios usual_mode;
std::array<struct sigaction, partings.size()> usual_actions;
std::atomic<bool> are_taken = false;
std::atomic<bool> has_returned = false;

void on_parting(int signal) {
    const int interrupted_error = errno;
    give_back();
    raise(signal);
    errno = interrupted_error;
}

void on_return(int) {
    const int interrupted_error = errno;
    has_returned = true;
    doorbell::ring();
    errno = interrupted_error;
}

void handle(int signal, void (*handler)(int), struct sigaction* before) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, before);
}

bool can_redraw() {
    const char* kind = std::getenv("TERM");
    // A job in the background would be stopped for touching the mode.
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return platform::is_terminal(platform::Stream::output) && kind != nullptr && std::string_view(kind) != "dumb" &&
           foreground == getpgrp();
}

}  // namespace

bool take() {
    if (are_taken) return true;
    // With no echo, something else shows what is typed, as an editor's shell does.
    if (!can_redraw() || tcgetattr(STDIN_FILENO, &usual_mode) != 0 || (usual_mode.c_lflag & ECHO) == 0) return false;
    for (std::size_t i = 0; i < partings.size(); ++i) handle(partings[i], on_parting, &usual_actions[i]);
    handle(SIGCONT, on_return, nullptr);
    are_taken = true;

    termios mode = usual_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    return true;
}

bool was_suspended() {
    return has_returned.exchange(false);
}

void give_back() {
    if (!are_taken) return;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
    for (std::size_t i = 0; i < partings.size(); ++i) sigaction(partings[i], &usual_actions[i], nullptr);
    are_taken = false;
}

}  // namespace hanpan::cli::keys

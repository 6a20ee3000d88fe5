#pragma once

#include <chrono>
#include <optional>

/// The one place where the main thread sleeps: until the network has news, a line is typed, a time comes, or a signal
/// asks it to stop. Signals belong to the whole process, and so does the doorbell.
namespace hanpan::cli::doorbell {

using Time = std::chrono::steady_clock::time_point;

/// Comes before all else. From then on SIGPIPE is ignored, and the first SIGINT or SIGTERM only asks to stop.
void install();

/// From any thread.
void ring();

/// Whether standard input can be read, if that was of interest. It may return for no reason.
bool wait(std::optional<Time> until = std::nullopt, bool or_input = false);

bool was_told_to_stop();

}  // namespace hanpan::cli::doorbell

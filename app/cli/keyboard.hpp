#pragma once

#include <cstddef>
#include <optional>

#include "app/cli/draft.hpp"
#include "app/cli/input_lines.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {

/// The lines that a player gives. At a terminal, the one that is being typed stays whole, below whatever is printed.
class Keyboard {
public:
    /// Unless it `may_redraw`, the terminal is left alone.
    Keyboard(std::size_t longest, bool may_redraw) : lines_(longest), draft_(longest), may_redraw_(may_redraw) {}
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard();

    /// As doorbell::wait, and takes in what is typed.
    void wait(std::optional<doorbell::Time> until);

    std::optional<InputLines::Line> next() { return lines_.next(); }
    bool has_ended() const { return lines_.has_ended(); }

private:
    void read_keys();

    InputLines lines_;
    Draft draft_;
    bool may_redraw_;
};

}  // namespace hanpan::cli

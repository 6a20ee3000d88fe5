#include "app/cli/keyboard.hpp"

#include <array>

#include "app/cli/keys.hpp"
#include "app/cli/output.hpp"

namespace hanpan::cli {

Keyboard::~Keyboard() {
    show_draft("");
    keys::give_back();
}

void Keyboard::wait(std::optional<doorbell::Time> until) {
    const bool has_keys = may_redraw_ && keys::take();
    // Once for all the news that has come, so that a screen reader does not repeat it after every line.
    if (has_keys) show_draft(draft_.text());
    const bool has_input = doorbell::wait(until, true);
    if (keys::was_suspended()) return forget_draft();
    if (has_input) has_keys ? read_keys() : lines_.read();
}

void Keyboard::read_keys() {
    std::array<char, 4096> bytes;
    const std::size_t count = platform::read_input(bytes);
    if (count == 0) lines_.end();
    for (const char key : std::span(bytes).first(count)) {
        const Draft::Effect effect = draft_.press(key);
        if (effect == Draft::Effect::ends_input) lines_.end();
        if (lines_.has_ended()) break;
        if (effect != Draft::Effect::enters) continue;
        keep_draft(draft_.text());
        lines_.add(draft_.text() + '\n');
        draft_.clear();
    }
    if (lines_.has_ended()) keys::give_back();
}

}  // namespace hanpan::cli

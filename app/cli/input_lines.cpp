#include "app/cli/input_lines.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

std::string trimmed(std::string_view line) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view spaces = " \t\r";
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    line = line.substr(0, line.find_last_not_of(spaces) + 1);
    return std::string(line.empty() ? line : line.substr(line.find_first_not_of(spaces)));
}

}  // namespace

void InputLines::read() {
    std::array<char, 16'384> bytes;
    const std::size_t count = platform::read_input(bytes);
    count > 0 ? add({bytes.data(), count}) : end();
}

void InputLines::end() {
    has_ended_ = true;
    if (!unread_.empty()) unread_ += '\n';
}

std::optional<InputLines::Line> InputLines::next() {
    if (is_skipping_) {
        const std::size_t end = unread_.find('\n');
        is_skipping_ = end == std::string::npos;
        unread_.erase(0, is_skipping_ ? end : end + 1);
    }
    const std::size_t end = unread_.find('\n');
    if (std::min(end, unread_.size()) > longest_) {
        is_skipping_ = true;
        return Line{.is_too_long = true};
    }
    if (end == std::string::npos) return std::nullopt;
    Line line{trimmed(std::string_view(unread_).substr(0, end))};
    unread_.erase(0, end + 1);
    return line;
}

}  // namespace hanpan::cli

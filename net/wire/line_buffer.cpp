#include "net/wire/line_buffer.hpp"

#include <algorithm>

namespace hanpan::net {

std::span<char> LineBuffer::space() {
    constexpr std::size_t least_space = 512;
    if (begin_ > 0) {
        std::copy(bytes_.data() + begin_, bytes_.data() + end_, bytes_.data());
        end_ -= begin_;
        searched_ -= begin_;
        begin_ = 0;
    }
    if (bytes_.size() - end_ < least_space) bytes_.resize(std::max(least_space, bytes_.size() * 2));
    return std::span(bytes_).subspan(end_);
}

std::optional<std::string_view> LineBuffer::next_line() {
    const std::string_view held(bytes_.data(), end_);
    searched_ = std::min(held.find('\n', searched_), end_);
    if (searched_ == end_ || has_overflowed()) return std::nullopt;
    const std::string_view line = held.substr(begin_, searched_ - begin_);
    begin_ = ++searched_;
    return line;
}

}  // namespace hanpan::net

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hanpan::net {

/// Cuts a stream of bytes into lines. It starts small, since a server has one for each guest.
class LineBuffer {
public:
    explicit LineBuffer(std::size_t longest_line = 0) : longest_line_(longest_line) {}

    /// Where to read to. This ends the life of the lines handed out so far.
    std::span<char> space();
    /// That many bytes were read into `space`.
    void filled(std::size_t bytes) { end_ += bytes; }

    /// The next whole line, without its newline, unless it is too long.
    std::optional<std::string_view> next_line();
    /// Whether the line that `next_line` stopped at is too long, whether or not its end has come.
    bool has_overflowed() const { return searched_ - begin_ > longest_line_; }

private:
    std::size_t longest_line_;
    std::vector<char> bytes_;
    std::size_t begin_ = 0;
    std::size_t searched_ = 0;  ///< There is no newline from begin_ up to here.
    std::size_t end_ = 0;
};

}  // namespace hanpan::net

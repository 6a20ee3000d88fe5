#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hanpan::cli {

/// Standard input, a line at a time, in bounded memory.
class InputLines {
public:
    struct Line {
        std::string text;  ///< With no byte order mark, and no spaces or line ending around it.
        bool is_too_long = false;
    };

    explicit InputLines(std::size_t longest) : longest_(longest) {}

    /// Takes in what has arrived, and waits if that is nothing. Input that cannot be read has ended.
    void read();
    /// For input that has been read some other way.
    void add(std::string_view bytes) { unread_ += bytes; }
    void end();
    bool has_ended() const { return has_ended_; }

    /// The next line that has been read. One that is too long comes as soon as that is known, with no text.
    std::optional<Line> next();

private:
    std::size_t longest_;
    std::string unread_;
    bool is_skipping_ = false;
    bool has_ended_ = false;
};

}  // namespace hanpan::cli

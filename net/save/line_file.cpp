#include "net/save/line_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hanpan::net {

std::optional<LineFile> LineFile::open(const std::filesystem::path& path, Readers readers) {
    std::optional<platform::HeldFile> held = platform::HeldFile::open(path, readers);
    if (!held) {
        std::error_code shows_in_the_next_try;
        std::filesystem::create_directories(path.parent_path(), shows_in_the_next_try);
        held = platform::HeldFile::open(path, readers);
    }
    if (!held) return std::nullopt;
    LineFile file(std::move(*held));
    if (!file.cut_torn_line()) return std::nullopt;
    return file;
}

bool LineFile::append(std::string_view lines) {
    if (!file_.append(lines)) {
        file_.cut_to(size_);  // If this fails too, the next `open` cuts the line off.
        return false;
    }
    size_ += std::ssize(lines);
    return true;
}

bool LineFile::cut_torn_line() {
    const std::optional<std::int64_t> whole = file_.size();
    if (!whole) return false;
    std::array<char, 4096> block{};
    for (size_ = *whole; size_ > 0;) {
        const std::int64_t length = std::min<std::int64_t>(size_, block.size());
        size_ -= length;
        if (!file_.read(size_, std::span(block).first(length))) return false;
        const std::size_t newline = std::string_view(block.data(), length).rfind('\n');
        if (newline != std::string_view::npos) {
            size_ += static_cast<std::int64_t>(newline) + 1;
            break;
        }
    }
    return size_ == whole || file_.cut_to(size_);
}

}  // namespace hanpan::net

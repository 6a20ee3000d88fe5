#include "net/save/archive.hpp"

#include <algorithm>

namespace hanpan::net {
namespace {

namespace fs = std::filesystem;

/// Enough of an id to tell it from any other that one computer will meet.
std::string shortened(std::string_view id) {
    return std::string(id.substr(0, 12));
}

}  // namespace

fs::path Archive::game_file(const Heading& heading) const {
    return folder_ / "games" /
           (heading.game + '-' + shortened(heading.table) + '-' + std::to_string(heading.match) + '-' +
            shortened(heading.keeper) + ".jsonl");
}

fs::path Archive::ticket_file(std::string_view table, std::string_view keeper) const {
    return folder_ / "seats" / (shortened(table) + '-' + shortened(keeper) + ".jsonl");
}

std::vector<Archive::Entry> Archive::list(const fs::path& folder) const {
    std::vector<Entry> entries;
    if (!is_kept()) return entries;
    std::error_code failure;
    for (fs::directory_iterator file(folder, failure), end; !failure && file != end; file.increment(failure)) {
        std::error_code gone;
        if (file->path().extension() != ".jsonl" || !file->is_regular_file(gone)) continue;
        entries.push_back({file->path(), file->last_write_time(gone)});
    }
    std::ranges::sort(entries, std::greater{}, &Entry::played);
    return entries;
}

}  // namespace hanpan::net

#include "app/cli/redrawing.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include "app/text/unicode.hpp"

namespace hanpan::cli {
namespace {

struct Place {
    int row = 0;
    int column = 0;  ///< At the margin the cursor stays on its row, until another letter comes.
};

Place end_of(std::u32string_view line, int columns) {
    Place end;
    for (const char32_t letter : line) {
        const int width = utf8proc_charwidth(static_cast<utf8proc_int32_t>(letter));
        if (end.column + width > columns) end = {.row = end.row + 1};
        end.column += width;
    }
    return end;
}

}  // namespace

std::string redrawing(std::u32string_view shown, std::u32string_view wanted, int columns) {
    if (wanted.starts_with(shown)) return text::encode(wanted.substr(shown.size()));
    const Place from = end_of(shown, columns);
    const Place to = end_of(wanted, columns);
    const bool rubs_out = !wanted.empty() && shown.starts_with(wanted) && to.row == from.row && to.column < from.column;
    if (rubs_out && from.column < columns) return std::string(from.column - to.column, '\b') + "\x1b[K";
    const std::string up = from.row > 0 ? fmt::format("\x1b[{}A", from.row) : "";
    // The space: erasing from the top corner makes some terminals push the whole screen into their history.
    return "\r" + up + " \x1b[J\r" + text::encode(wanted);
}

}  // namespace hanpan::cli

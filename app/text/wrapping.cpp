#include "app/text/wrapping.hpp"

#include <utf8proc.h>

#include "app/text/unicode.hpp"

namespace hanpan::text {
namespace {

constexpr std::string_view indent = "    ";

int width_of(std::string_view word) {
    int width = 0;
    for (const char32_t letter : decode(word)) width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(letter));
    return width;
}

}  // namespace

std::string wrapped(std::string_view lines, int columns) {
    std::string text;
    int column = 0;
    while (!lines.empty()) {
        // A word, with the space or the newline before it.
        const std::string_view word = lines.substr(0, lines.find_first_of(" \n", 1));
        lines.remove_prefix(word.size());
        if (word.starts_with('\n')) column = 0;
        const int width = width_of(word);
        if (word.starts_with(' ') && column + width > columns && column > std::ssize(indent)) {
            text.append("\n").append(indent.substr(1));
            column = std::ssize(indent) - 1;
        }
        text += word;
        column += width;
    }
    return text;
}

}  // namespace hanpan::text

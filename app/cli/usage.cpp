#include "app/cli/usage.hpp"

#include <algorithm>

#include "app/cli/output.hpp"
#include "app/text/wrapping.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

constexpr int flag_column = 22;
constexpr int command_column = 13;
constexpr int narrowest = 50;

int columns() {
    const int width = platform::terminal_width();
    return width > 0 ? std::clamp(width, narrowest, usual_columns) : usual_columns;
}

/// A term, and beside it or else below it a column of words.
std::string row(std::string_view term, std::string_view words, int column) {
    const std::string next_line = '\n' + std::string(column, ' ');
    const bool fits = std::ssize(term) + 4 <= column;
    std::string lines = fits ? fmt::format("\n  {:{}}", term, column - 2) : fmt::format("\n  {}{}", term, next_line);
    bool is_indent = false;
    for (const char letter : text::wrapped(words, columns() - column)) {
        is_indent = letter == '\n' || (is_indent && letter == ' ');
        if (letter == '\n') lines += next_line;
        if (!is_indent) lines += letter;
    }
    return lines;
}

std::string paragraph(std::string_view words) {
    return text::wrapped(words, columns());
}

std::string flag_row(const text::Catalogue& say, const Flag& flag) {
    const std::string_view key = std::string_view(flag.name).substr(flag.name.find_first_not_of('-'));
    const std::string term = flag.is_placed() ? flag.value : flag.name + (flag.value.empty() ? "" : " ") + flag.value;
    return row(term, say.word("usage.flag", key, {{"detail", flag.detail}}), flag_column);
}

}  // namespace

std::string usage(const text::Catalogue& say, std::span<const Syntax> commands) {
    std::string lines = paragraph(say("usage.purpose")) + "\n\n" + say("usage", {{"words", "COMMAND"}});
    lines += "\n\n" + say("usage.commands");
    for (const Syntax& one : commands) lines += row(one.command, say.word("usage", one.command), command_column);
    lines += "\n\n" + say("usage.flags");
    for (const Flag& flag : {language_flag(), Flag{"--version"}, Flag{"--help"}}) lines += flag_row(say, flag);
    lines += "\n\n" + say("usage.examples");
    for (const char* command : {"host", "find", "join"}) lines += '\n' + say(fmt::format("usage.{}.example", command));
    return lines + "\n\n" + paragraph(say("usage.more"));
}

std::string usage(const text::Catalogue& say, const Syntax& command) {
    std::string words = command.command;
    std::string rows;
    for (const Flag& flag : command.flags) {
        if (flag.use == Flag::Use::required) words += (flag.is_placed() ? "" : ' ' + flag.name) + ' ' + flag.value;
        rows += flag_row(say, flag);
    }
    return fmt::format("{}\n\n{}\n\n{}{}\n\n{}\n{}", paragraph(say.word("usage", command.command)),
                       paragraph(say("usage", {{"words", words}})), say("usage.flags"), rows, say("usage.examples"),
                       say(fmt::format("usage.{}.example", command.command)));
}

}  // namespace hanpan::cli

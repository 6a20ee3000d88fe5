#include "app/cli/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "app/cli/redrawing.hpp"
#include "app/text/unicode.hpp"
#include "app/text/wrapping.hpp"
#include "net/player_text.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

using net::is_control;

/// There is one screen, whoever prints to it.
std::u32string draft_on_screen;

std::string without_controls(std::string_view text, std::u32string_view allowed) {
    std::u32string letters = text::decode(text);
    std::ranges::replace_if(
        letters, [&](char32_t letter) { return is_control(letter) && allowed.find(letter) == allowed.npos; },
        U'\uFFFD');
    return text::encode(letters);
}

void write_line(std::FILE* stream, std::string_view line) {
    if (!draft_on_screen.empty()) show_draft("");
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

}  // namespace

void print(std::string_view text) {
    const std::string harmless = without_controls(text, U"\n");
    const int columns = platform::terminal_width();
    write_line(stdout, columns > 0 ? text::wrapped(harmless, columns) : harmless);
}

void print_unbroken(std::string_view text) {
    write_line(stdout, without_controls(text, U"\n"));
}

void print_if_new(std::string text, std::string& last) {
    if (text != last && !text.empty()) print(text);
    last = std::move(text);
}

void print_json(std::string_view json) {
    if (std::ranges::all_of(json, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        write_line(stdout, json);
        return;
    }
    std::string escaped;
    for (const char32_t letter : text::decode(json)) {
        escaped += is_control(letter) ? fmt::format("\\u{:04x}", std::uint32_t{letter}) : text::encode({&letter, 1});
    }
    write_line(stdout, escaped);
}

void print_note(Style style, std::string_view text) {
    if (!style.json) {
        print(text);
        return;
    }
    print_object([&](json::Writer& out) {
        out.key("t").word("note");
        out.key("text").string(text);
    });
}

void print_command(Style style, std::string_view text) {
    style.json ? print_note(style, text) : print_unbroken(text);
}

void show_draft(std::string_view text) {
    std::u32string wanted = text::decode(without_controls(text, U""));
    if (wanted == draft_on_screen) return;
    const int columns = platform::terminal_width();
    std::fputs(redrawing(draft_on_screen, wanted, columns > 0 ? columns : usual_columns).c_str(), stdout);
    std::fflush(stdout);
    draft_on_screen = std::move(wanted);
}

void keep_draft(std::string_view text) {
    show_draft(text);
    forget_draft();
    write_line(stdout, "");
}

void forget_draft() {
    draft_on_screen.clear();
}

void print_failure(std::string_view cause) {
    write_line(stderr, "hanpan-cli: " + without_controls(cause, U""));
}

}  // namespace hanpan::cli

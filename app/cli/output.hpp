#pragma once

#include <string>
#include <string_view>

#include "app/cli/style.hpp"
#include "engine/core/json/writer.hpp"

/// Everything that hanpan-cli prints goes through here, so that no player's text can drive the terminal. Each line is
/// flushed at once. A write that fails stops nothing, since a table must outlive a closed pipe; `main` reports it.
namespace hanpan::cli {

/// Of a terminal that does not say.
constexpr int usual_columns = 80;

/// Text for people, of one line or several. Other control characters are shown as U+FFFD.
void print(std::string_view text);

/// The same, but with no line breaks added: for text that is laid out already.
void print_unbroken(std::string_view text);

/// Unless it is empty, or what `last` was. It then becomes `last`.
void print_if_new(std::string text, std::string& last);

/// JSON on one line. Control characters that JSON would let through are escaped too.
void print_json(std::string_view json);

/// One JSON object, whose members `write_members` writes.
void print_object(const auto& write_members) {
    std::string json;
    json::Writer out(json);
    out.begin_object();
    write_members(out);
    out.end_object();
    print_json(json);
}

/// Words for the person at the terminal, which among JSON become {"t":"note","text"}.
void print_note(Style style, std::string_view text);

/// A note with a command in it, which stays on one line so that it can be copied.
void print_command(Style style, std::string_view text);

/// Shows a line that is being typed, in place of the last one. Whatever is printed next erases it first.
void show_draft(std::string_view text);
/// Shows it for good.
void keep_draft(std::string_view text);
/// For when others have written to the terminal since, so that it is no longer this program's to erase.
void forget_draft();

/// The cause, in one line on stderr.
void print_failure(std::string_view cause);

}  // namespace hanpan::cli

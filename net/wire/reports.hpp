#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "net/fault.hpp"
#include "net/found_table.hpp"
#include "net/update.hpp"

/// What a host says to a guest, each as a line with its newline. docs/protocol.md gives the meaning of each message.
namespace hanpan::net::report {

std::string line_of(const Welcome& welcome);
std::string line_of(const Roster& roster);
std::string line_of(const Chat& chat);
std::string line_of(const FoundTable& table);
std::string ping_line(std::int64_t n);

/// An error after which the link stays open. `code` is a Fault's name or one of a game's own.
std::string refusal_line(std::string_view code);
/// The last line on a link. `detail` is for the author of a program, in English.
std::string parting_line(Fault fault, std::string_view detail = {});

/// Reads what a host says, and trusts none of it. These throw json::Error.
Welcome read_welcome(const json::Value& message);
Roster read_roster(const json::Value& message);
Chat read_chat(const json::Value& message);
/// Nothing for a picture that this version does not have.
std::optional<Chat> read_reaction(const json::Value& message);
/// The finest reason that an `error` gives.
std::string read_error_code(const json::Value& message);
FoundTable read_found_table(const json::Value& message);
/// Returns an id or a code that is safe in a file name and in the key of a sentence.
std::string plain_word(const std::string& word);

}  // namespace hanpan::net::report

#include "app/cli/flags.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "app/cli/password.hpp"
#include "app/unexpected_word.hpp"

namespace hanpan::cli {
namespace {

void offer(CLI::App& command, const Flag& flag) {
    if (flag.value.empty()) {
        command.add_flag(flag.name)->disable_flag_override();
        return;
    }
    // Values stay text here, since CLI11 would read 010 as eight, and -1 as the largest seed.
    CLI::Option* option = command.add_option(flag.name)->expected(1);
    option->required(flag.use == Flag::Use::required);
    flag.use == Flag::Use::repeated ? option->take_all() : option->take_last();
}

bool takes_a_password(const CLI::App* command) {
    return command->get_option_no_throw(password_flag().name) != nullptr;
}

}  // namespace

std::span<const std::string> Given::all(std::string_view flag) const {
    const auto found = values.find(flag);
    return found == values.end() ? std::span<const std::string>() : found->second;
}

std::optional<Given> read_flags(std::span<const Syntax> syntaxes, int count, const char* const* arguments) {
    CLI::App program("", "hanpan-cli");
    program.set_version_flag("--version", "hanpan-cli " HANPAN_VERSION);
    program.require_subcommand(0, 1);
    offer(program, language_flag());
    for (const Syntax& syntax : syntaxes) {
        CLI::App& command = *program.add_subcommand(syntax.command);
        for (const Flag& flag : syntax.flags) offer(command, flag);
    }

    std::vector<const char*> words(arguments, arguments + count);
    if (count > 1 && std::string_view(words[1]) == "help") words[1] = "--help";
    Given given;
    try {
        program.parse(count, words.data());
    } catch (const CLI::CallForHelp&) {
        given.wants_help = true;
    } catch (const CLI::Success& question) {
        program.exit(question);
        return std::nullopt;
    } catch (const CLI::ExtrasError&) {
        const bool is_password_likely = std::ranges::any_of(program.get_subcommands(), takes_a_password);
        throw BadSetup(tell_unexpected(program.remaining(true), is_password_likely) + "; see --help");
    } catch (const CLI::ParseError& mistake) {
        throw BadSetup(fmt::format("{}; see --help", mistake.what()));
    }

    given.values[language_flag().name] = program[language_flag().name]->results();
    for (std::size_t index = 0; index < syntaxes.size(); ++index) {
        const CLI::App& command = *program.get_subcommand(syntaxes[index].command);
        if (command.count() == 0) continue;
        given.syntax = index;
        for (const Flag& flag : syntaxes[index].flags) {
            if (command.count(flag.name) > 0) given.values[flag.name] = command[flag.name]->results();
        }
    }
    if (given.syntax || given.wants_help) return given;
    throw BadSetup("a command is needed, as in: hanpan-cli host --game town --bots 3; see --help");
}

}  // namespace hanpan::cli

#include "app/cli/flags.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "app/cli/password.hpp"
#include "app/unexpected_word.hpp"

namespace hanpan::cli {
namespace {

void offer(CLI::App& command, const Flag& flag) {
    if (flag.value.empty()) {
        command.add_flag(flag.name, flag.help)->disable_flag_override();
        return;
    }
    // Values stay text here, since CLI11 would read 010 as eight, and -1 as the largest seed.
    CLI::Option* option = command.add_option(flag.name, flag.help)->type_name(flag.value)->expected(1);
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
    CLI::App program("Hanpan at the terminal: host, join and simulate games.", "hanpan-cli");
    program.set_version_flag("--version", "hanpan-cli " HANPAN_VERSION);
    program.require_subcommand(0, 1);
    for (const Syntax& syntax : syntaxes) {
        CLI::App& command = *program.add_subcommand(syntax.command, syntax.purpose);
        for (const Flag& flag : syntax.flags) offer(command, flag);
    }

    try {
        program.parse(count, arguments);
    } catch (const CLI::Success& question) {
        program.exit(question);
        return std::nullopt;
    } catch (const CLI::ExtrasError&) {
        const bool is_password_likely = std::ranges::any_of(program.get_subcommands(), takes_a_password);
        throw BadSetup(tell_unexpected(program.remaining(true), is_password_likely) + "; see --help");
    } catch (const CLI::ParseError& mistake) {
        throw BadSetup(fmt::format("{}; see --help", mistake.what()));
    }

    for (std::size_t index = 0; index < syntaxes.size(); ++index) {
        const CLI::App& command = *program.get_subcommand(syntaxes[index].command);
        if (command.count() == 0) continue;
        Given given{.syntax = index};
        for (const Flag& flag : syntaxes[index].flags) given.values[flag.name] = command[flag.name]->results();
        return given;
    }
    throw BadSetup("a command is needed; see --help");
}

}  // namespace hanpan::cli

#include "app/flags.hpp"

#include <CLI/CLI.hpp>

#include "app/unexpected_word.hpp"
#include "engine/core/keyword.hpp"

namespace hanpan {

std::variant<Flags, int> read_flags(int argc, char** argv) {
    Flags flags;
    CLI::App line("Games for friends on one Wi-Fi. With no flags it opens the home screen.", "hanpan");
    line.set_version_flag("--version", "hanpan " HANPAN_VERSION);
    const auto add_word = [&](const char* flag, auto& word, const char* help, const std::vector<std::string>& words) {
        line.add_option(flag, word, help)->check(CLI::IsMember(words))->transform(tidy_keyword);
    };

    auto* host = line.add_option("--host", flags.host, "Open a table for friends to join")->type_name("GAME");
    auto* local = line.add_option("--local", flags.local, "Play at this computer, at once")->type_name("GAME");
    auto* join = line.add_option("--join", flags.join, "Sit at a friend's table")->type_name("ADDRESS|CODE|INVITATION");
    host->excludes(local, join);
    local->excludes(join);
    line.add_flag("--watch", flags.watch, "Join as a spectator")->needs(join);
    line.add_option("--players", flags.players, "Each seat: human, open or a bot's level, as in human,human,normal")
        ->delimiter(',')
        ->excludes(join);
    line.add_option("--option", flags.options, "Set one of the game's options")->type_name("KEY=VALUE")->excludes(join);
    line.add_option("--port", flags.listen.port, "The port to host on; 0 takes any free one");
    line.add_option("--bind", flags.listen.bind, "The one address to host on");
    line.add_option("--name", flags.name, "Your name, for this run");
    add_word("--lang", flags.language, "The language, for this run", {"ko", "en"});
    add_word("--animations", flags.animations, "Whether moves are animated, for this run", {"on", "off"});

    try {
        line.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return line.exit(request);
    } catch (const CLI::ExtrasError&) {
        std::cerr << "hanpan: " << tell_unexpected(line.remaining(), false) << '\n';
        return 2;
    } catch (const CLI::ParseError& mistake) {
        std::cerr << "hanpan: " << mistake.what() << '\n';
        return 2;
    }
    return flags;
}

}  // namespace hanpan

#include <cstdio>
#include <stdexcept>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "platform/platform.hpp"

namespace {

constexpr int failed = 1;
constexpr int wrong_command_line = 2;

}  // namespace

int main(int count, char** arguments) {
    using namespace hanpan;
    platform::start();
    try {
        if (const auto line = cli::read_command_line(count, arguments)) {
            std::visit([&](const auto& command) { cli::run(command, line->style); }, line->command);
        }
        if (std::ferror(stdout) != 0) throw std::runtime_error("some of the output could not be written");
        return 0;
    } catch (const BadSetup& mistake) {
        cli::print_failure(mistake.what());
        return wrong_command_line;
    } catch (const std::exception& failure) {
        cli::print_failure(failure.what());
        return failed;
    }
}

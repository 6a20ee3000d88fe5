// Prints the figures of groups/dodge.py.
#include <fmt/format.h>

#include <map>

#include "tests/bench/dodge/measures.hpp"

int main(int argc, char** argv) {
    using namespace hanpan::dodge;
    using namespace std::chrono_literals;
    const std::map<std::string_view, void (*)()> measures{
        {"bots", measure_survival},
        {"host", measure_host},
        {"window", measure_window},
        {"5ms", [] { measure_link({5ms, 2ms}); }},
        {"40ms", [] { measure_link({40ms, 10ms}); }},
        {"120ms", [] { measure_link({120ms, 10ms}); }},
        {"stalls", [] { measure_link({40ms, 10ms, 300ms}); }},
    };
    if (argc != 2 || !measures.contains(argv[1])) {
        fmt::print(stderr, "usage: dodge_bench bots|host|window|5ms|40ms|120ms|stalls\n");
        return 2;
    }
    measures.at(argv[1])();
    return 0;
}

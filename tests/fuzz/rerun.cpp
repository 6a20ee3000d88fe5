// Stands in for libFuzzer's main: runs each file in the folder that it is given, once.
#include <cstdint>
#include <cstdio>

#include "tests/scratch_folder.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size);

int main(int count, char** arguments) {
    if (count != 2) return 2;
    for (const auto& file : std::filesystem::directory_iterator(arguments[1])) {
        std::fprintf(stderr, "%s\n", file.path().c_str());
        const std::string input = hanpan::contents_of(file);
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    }
}

#include "app/ui/speaker.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <thread>

#include "tests/catch.hpp"

using namespace hanpan::ui;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

/// Has OpenAL play into a file. While its folder is missing, that is a computer with no sound device.
struct Recorder {
    fs::path folder = fs::temp_directory_path() / ("hanpan-speaker-" + std::to_string(getpid()));
    fs::path recording = folder / "device" / "heard.wav";

    Recorder() {
        fs::create_directories(folder);
        std::ofstream(folder / "openal.conf") << "[wave]\nfile = " << recording.string() << '\n';
        setenv("ALSOFT_CONF", (folder / "openal.conf").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
    }
    ~Recorder() { fs::remove_all(folder); }

    /// Silence, dither included, is made of very few different bytes.
    bool has_heard_something() const {
        constexpr int header = 100;
        std::ifstream file(recording, std::ios::binary);
        std::string bytes(std::istreambuf_iterator<char>(file.seekg(header)), {});
        std::ranges::sort(bytes);
        return std::unique(bytes.begin(), bytes.end()) - bytes.begin() > 200;
    }
};

}  // namespace

TEST_CASE_METHOD(Recorder, "the device is opened by the first sound, which is heard") {
    fs::create_directories(recording.parent_path());
    Speaker speaker;
    std::this_thread::sleep_for(50ms);
    CHECK_FALSE(fs::exists(recording));
    for (int tries = 0; tries < 200 && !has_heard_something(); ++tries) {
        speaker.play({Sound::coin});
        std::this_thread::sleep_for(100ms);
    }
    CHECK(has_heard_something());
}

TEST_CASE_METHOD(Recorder, "with no device nothing is printed, and stderr works afterwards") {
    const fs::path printed = folder / "stderr";
    const int before = dup(STDERR_FILENO);
    std::FILE* file = std::fopen(printed.c_str(), "w");
    REQUIRE(file != nullptr);
    dup2(fileno(file), STDERR_FILENO);
    for (const Sound sound : hanpan::every<Sound>) {
        Speaker speaker;
        speaker.play({sound});
        std::this_thread::sleep_for(20ms);
    }
    std::fputs("!", stderr);
    dup2(before, STDERR_FILENO);
    close(before);
    std::fclose(file);
    CHECK(fs::file_size(printed) == 1);
}

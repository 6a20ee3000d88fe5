#include "app/games/dodge/best_runs.hpp"

#include <unistd.h>

#include <fstream>

#include "tests/catch.hpp"

namespace hanpan::dodge {
namespace {

struct Folder {
    ~Folder() { std::filesystem::remove_all(path); }

    std::filesystem::path path = std::filesystem::temp_directory_path() / ("hanpan 기록 " + std::to_string(getpid()));
    std::filesystem::path file = path / "dodge.json";
};

Run lasting(int time, League league = {}) {
    return {league, seconds(time), 2, {"민지", "{0}"}};
}

TEST_CASE("the five longest runs of each league are kept for the next time") {
    const Folder folder;
    BestRuns runs(folder.file);
    for (const int time : {30, 50, 40, 20, 10}) runs.add(lasting(time));
    CHECK(runs.add(lasting(5)) == std::nullopt);
    CHECK(runs.add(lasting(45)) == 2);
    CHECK(runs.add(lasting(1, {Difficulty::hard})) == 1);
    CHECK(runs.add(lasting(99, {Difficulty::normal, true})) == 1);

    CHECK(BestRuns(folder.file).of({}) == std::vector{lasting(50), lasting(45), lasting(40), lasting(30), lasting(20)});
}

TEST_CASE("two windows on one computer lose no run, and keep one that they shared once") {
    const Folder folder;
    BestRuns one(folder.file);
    BestRuns other(folder.file);
    one.add(lasting(10));
    other.add(lasting(20));
    CHECK(one.add(lasting(20)) == 1);
    CHECK(BestRuns(folder.file).of({}) == std::vector{lasting(20), lasting(10)});
}

TEST_CASE("a broken file of runs is set aside with a notice, and new runs are kept") {
    const Folder folder;
    std::filesystem::create_directories(folder.path);
    std::ofstream(folder.file) << R"({"format":1,"runs":[{"survived":"long"}]})";
    BestRuns runs(folder.file);
    CHECK(runs.take_notice().value().trouble == storage::Trouble::set_aside);
    CHECK(runs.add(lasting(10)) == 1);
}

}  // namespace
}  // namespace hanpan::dodge

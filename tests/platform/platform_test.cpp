#include "platform/platform.hpp"

#include <fstream>

#include "net/entropy.hpp"
#include "net/wire/interfaces.hpp"
#include "tests/catch.hpp"

namespace hanpan::platform {
namespace {

namespace fs = std::filesystem;

struct Scratch {
    fs::path folder = fs::temp_directory_path() / path_of("한판 " + net::random_id());
    fs::path file = folder / "key";

    ~Scratch() { fs::remove_all(folder); }
};

std::string first_line(const fs::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return line;
}

TEST_CASE_METHOD(Scratch, "a secret replaces the last one, and only its owner can read it") {
    REQUIRE(write_secret_file(file, "the first secret"));
    std::ofstream(folder / "key.new") << "a draft that anyone can read";

    REQUIRE(write_secret_file(file, "second"));
    CHECK(first_line(file) == "second");
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK_FALSE(fs::exists(folder / "key.new"));
}

TEST_CASE_METHOD(Scratch, "a secret stays as it was while another program is writing it") {
    REQUIRE(write_secret_file(file, "first"));
    const auto draft = HeldFile::open(folder / "key.new", HeldFile::Readers::owner);

    CHECK_FALSE(write_secret_file(file, "second"));
    CHECK(first_line(file) == "first");
}

TEST_CASE("loopback is listed last, with its network") {
    const net::Interface last = net::list_interfaces().back();
    CHECK(last.kind == Medium::loopback);
    CHECK(last.address.text() == "127.0.0.1");
    CHECK(last.broadcast().text() == "127.255.255.255");
}

}  // namespace
}  // namespace hanpan::platform

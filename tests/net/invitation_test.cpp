#include "net/invitation.hpp"

#include <algorithm>
#include <array>

#include "engine/core/dice.hpp"
#include "net/room_code.hpp"
#include "net/wire/nearness.hpp"
#include "tests/catch.hpp"

namespace hanpan::net::test {
namespace {

Invitation any_invitation(Dice& whim) {
    const std::array<std::string, 5> hosts{"games.example.org", "203.0.113.7", "2001:db8::7", "hanpan", "a-b_c"};
    Invitation invitation{
        {whim.one_of(hosts), whim.chance(20) ? usual_port : static_cast<std::uint16_t>(1 + whim.draw(65535))}};
    for (int digit = 0; digit < 64; ++digit) invitation.server.fingerprint += "0123456789abcdef"[whim.draw(16)];
    if (whim.chance(50)) invitation.room = draw_room_code(whim);
    return invitation;
}

std::string through_a_chat(const std::string& line, Dice& whim) {
    const std::array<std::string_view, 7> gaps{" ", "\n", "\r\n", "\t", "\u200b", "\u00ad", "\u00a0"};
    const std::array<std::string_view, 7> before{
        "", "\"", "<", "(", "\ufeff", "[민지] [오후 9:41] 여기로 와: ", "see http://a.example/ or "};
    const std::array<std::string_view, 9> after{"", "\"", ">", ").", "”", "/", "\n", " back at 9", "로 들어와"};
    std::string pasted(whim.one_of(before));
    for (const char letter : line) {
        pasted += whim.chance(30) ? static_cast<char>(std::toupper(letter)) : letter;
        if (whim.chance(4)) pasted += whim.one_of(gaps);
    }
    return pasted += whim.one_of(after);
}

}  // namespace

TEST_CASE("a line is the same after a chat has wrapped it, quoted it and changed its letter case") {
    SeededDice whim(1);
    for (int round = 0; round < 2000; ++round) {
        const Invitation sent = any_invitation(whim);
        const std::string pasted = through_a_chat(sent.text(), whim);
        INFO(pasted);
        REQUIRE(Invitation::parse(pasted) == sent);
        REQUIRE(Invitation::parse("\"" + sent.text().substr(std::string_view("hanpan://").size())) == sent);
    }
}

TEST_CASE("a line that is cut short, or has lost or gained a digit, leads to no table and is known for a line") {
    SeededDice whim(2);
    for (int round = 0; round < 50; ++round) {
        Invitation sent = any_invitation(whim);
        sent.room = "KQFTM";
        const std::string line = sent.text();
        const std::size_t digit = line.find(sent.server.fingerprint) + whim.draw(64);
        std::vector<std::string> damaged{std::string(line).erase(digit, 1), std::string(line).insert(digit, "7"),
                                         std::string(line).replace(digit, 1, "x"), line.substr(line.rfind(':'))};
        for (std::size_t length = 9; length < line.size(); ++length) damaged.push_back(line.substr(0, length));
        for (const std::string& pasted : damaged) {
            INFO(pasted);
            REQUIRE(Invitation::is_meant(pasted));
            REQUIRE(Invitation::parse(pasted).value_or(Invitation{}).room.empty());
        }
    }
}

TEST_CASE("no address or code is taken for a line") {
    for (const char* typed :
         {"KQFTM", "hanpan", "hanpan:47846", "192.168.0.7", "[2001:db8:aaaa:bbbb:cccc:dddd:eeee:ffff]:1", ""}) {
        CHECK_FALSE(Invitation::is_meant(typed));
        CHECK_FALSE(Invitation::parse(typed));
    }
}

TEST_CASE("private addresses end where their ranges do") {
    for (const char* address : {"127.8.0.1", "10.255.255.255", "172.16.0.0", "172.31.255.255", "192.168.0.7",
                                "169.254.1.1", "::1", "fe80::1", "fc00::1", "fdff::1", "::ffff:10.0.0.1"}) {
        CHECK(is_private(address));
    }
    for (const char* address : {"11.0.0.0", "172.15.255.255", "172.32.0.0", "192.169.0.0", "100.64.0.1", "203.0.113.7",
                                "2001:db8::1", "fe00::1", "::ffff:203.0.113.7", "localhost", ""}) {
        CHECK_FALSE(is_private(address));
    }
}

TEST_CASE("the public IPv6 addresses of one home count as one") {
    CHECK(household_of("2001:db8:0:1::7") == household_of("2001:db8:0:1:ffff::8"));
    CHECK(household_of("2001:db8:0:1::7") != household_of("2001:db8:0:2::7"));
    CHECK(household_of("fe80::7") != household_of("fe80::8"));
    CHECK(household_of("203.0.113.7") != household_of("203.0.113.8"));
}

}  // namespace hanpan::net::test

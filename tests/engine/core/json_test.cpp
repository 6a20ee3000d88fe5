#include "engine/core/json/codec.hpp"
#include "tests/catch.hpp"

using namespace hanpan;

namespace {

enum class Fruit : std::uint8_t { pear, plum };
constexpr auto names_of(Fruit) {
    return names("pear", "plum");
}

struct Pick {
    static constexpr json::Tag tag{"a", "pick"};
    Fruit fruit{};
    bool operator==(const Pick&) const = default;
    static void describe(auto& self, auto& field) { field("fruit", self.fruit); }
};

struct Rest {
    static constexpr json::Tag tag{"a", "rest"};
    bool operator==(const Rest&) const = default;
};

using Chore = std::variant<Pick, Rest>;

struct Basket {
    EnumMap<Fruit, std::uint8_t> fruit;
    EnumSet<Fruit> ripe;
    PerSeat<int, 2> shares;
    std::optional<Seat> holder;
    std::string label;

    bool operator==(const Basket&) const = default;
    static void describe(auto& self, auto& field) {
        field("fruit", self.fruit, json::within(0, 6));
        field("ripe", self.ripe);
        field("shares", self.shares);
        field("holder", self.holder);
        field("label", self.label, json::if_set());
    }
};

const Basket basket{.fruit = {{0, 2}}, .ripe = {Fruit::plum}, .shares = {3, -1}};

Basket basket_with(std::string_view pointer, std::string_view value) {
    return json::read<Basket>(json::Value::parse(json::dump(basket)).with(pointer, json::Value::parse(value)));
}

}  // namespace

TEST_CASE("one description both writes and reads a type") {
    CHECK(json::dump(basket) == R"({"fruit":{"plum":2},"ripe":["plum"],"shares":[3,-1],"holder":null})");
    CHECK(json::parse<Basket>(json::dump(basket)) == basket);
}

TEST_CASE("a variant is told apart by its tag") {
    const std::vector<Chore> chores{Pick{Fruit::plum}, Rest{}};
    CHECK(json::dump(chores) == R"([{"a":"pick","fruit":"plum"},{"a":"rest"}])");
    CHECK(json::parse<std::vector<Chore>>(json::dump(chores)) == chores);
    CHECK_FALSE(json::read_known<Chore>(json::Value::parse(R"({"a":"sing"})")));
    CHECK_THROWS_AS(json::parse<Chore>(R"({"a":"sing"})"), json::Error);
}

TEST_CASE("members that are not known are ignored") {
    CHECK(basket_with("/handle", "true") == basket);
}

TEST_CASE("a wrong value is named by its path") {
    CHECK_THROWS_WITH(basket_with("/fruit/pear", "7"), "fruit: pear: expected 0 to 6");
    CHECK_THROWS_WITH(basket_with("/fruit/fig", "1"), "fruit: unknown name");
    CHECK_THROWS_WITH(basket_with("/shares", "[1,2,3]"), "shares: too many items");
    CHECK_THROWS_WITH(basket_with("/shares/0", "1.5"), "shares: expected a whole number");
    CHECK_THROWS_WITH(basket_with("/shares/0", "18446744073709551615"), "shares: expected a smaller number");
    CHECK_THROWS_WITH(basket_with("/holder", "8"), "holder: expected 0 to 7");
}

TEST_CASE("a pointer can make a list grow only by one") {
    CHECK(basket_with("/ripe/1", R"("pear")").ripe.size() == 2);
    CHECK(basket_with("/ripe/-", R"("pear")").ripe.size() == 2);
    CHECK_THROWS_AS(basket_with("/shares/999999999999", "1"), json::Error);
}

TEST_CASE("any text survives being written") {
    std::string text = "민지 \"\\";
    for (char c = 0; c < 127; ++c) text += c;
    CHECK(json::parse<std::string>(json::dump(text)) == text);
}

TEST_CASE("nesting is limited, but brackets in a string are not nesting") {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK_NOTHROW(json::Value::parse(nested(json::max_nesting)));
    CHECK_THROWS_AS(json::Value::parse(nested(json::max_nesting + 1)), json::TooDeep);
    CHECK_NOTHROW(json::Value::parse(R"("\")" + nested(100) + '"'));
}

TEST_CASE("text that is not JSON is an error of one kind") {
    for (const char* text : {"", "{", "1e999", "\"\xff\"", "{} {}"})
        CHECK_THROWS_AS(json::Value::parse(text), json::Error);
}

#include <set>

#include "engine/core/reading.hpp"
#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

State with(std::initializer_list<std::pair<const char*, const char*>> values) {
    json::Value state = json::Value::parse(json::dump(Position(3).state));
    for (const auto& [pointer, value] : values) state = state.with(pointer, json::Value::parse(value));
    return read_state<Marble>(state);
}

TEST_CASE("the board has its corners, 19 towns in 8 regions, and a wonder on each side") {
    CHECK(board()[start_tile].kind == Kind::start);
    CHECK(board()[island_tile].kind == Kind::island);
    CHECK(board()[festival_tile].kind == Kind::festival);
    CHECK(board()[portal_tile].kind == Kind::portal);
    CHECK(board().towns.size() == 19);
    TileSet in_regions;
    for (const TileSet region : board().regions) {
        CHECK((region.size() == 2 || region.size() == 3));
        in_regions = in_regions | region;
    }
    CHECK(in_regions == board().towns);
    for (const TileSet side : board().sides) CHECK((side & board().wonders).is_single());
    CHECK(board().wage.count() % board().stake_step.count() == 0);
}

TEST_CASE("prices and tolls rise with each level, and every half and tenth is whole") {
    for (const Tile tile : board().for_sale) {
        const Site& site = board()[tile];
        for (Building level = none; level < (site.kind == Kind::town ? keep : land); level = above(level)) {
            CHECK(site.price(above(level)) > site.price(level));
            CHECK(site.toll(above(level)) > site.toll(level));
            CHECK(site.price(above(level)).count() % 10 == 0);
        }
    }
}

TEST_CASE("no two Fate cards are alike, and none leads to another Fate tile") {
    std::set<std::string> kinds;
    for (const Card card : every<Card>) {
        const CardFace& face = face_of(card);
        kinds.insert(face.fortune == Fortune::keep ? std::string(name_of(card)) : json::dump(face));
        for (const Tile fate : {Tile{12}, Tile{20}, Tile{28}}) {
            if (face.fortune == Fortune::step) CHECK(board()[fate.after(face.steps)].kind != Kind::fate);
            if (face.fortune == Fortune::advance) CHECK(board()[face.tile].kind != Kind::fate);
        }
    }
    CHECK(kinds.size() == count_of<Card>);
    CHECK(kinds.size() >= 16);
}

TEST_CASE("a position can be set up one value at a time") {
    CHECK(with({{"/tiles/2/owner", "1"}}).estates.level(spring) == land);
    CHECK(with({{"/tiles/6/owner", "1"}, {"/tiles/6/level", "4"}}).estates.keeps().contains(oakrest));
    CHECK(with({{"/players/0/tile", "8"}}).mover().is_stranded());
    CHECK(with({{"/round", "25"}, {"/turn", "2"}}).asked() == Seat{2});
    CHECK(victory(with({{"/players/0/bankrupt", "true"}, {"/players/2/bankrupt", "true"}}))->winners == Seats{Seat{1}});
}

TEST_CASE("a position that cannot be played on is refused") {
    CHECK_THROWS_AS(with({{"/players/0/tile", "32"}}), json::Error);
    CHECK_THROWS_AS(with({{"/players/0/coins", "-1"}}), json::Error);
    CHECK_THROWS_AS(with({{"/players/0/bankrupt", "true"}}), json::Error);
    CHECK_THROWS_AS(with({{"/tiles/0/owner", "1"}}), json::Error);
    CHECK_THROWS_AS(with({{"/tiles/1/owner", "3"}}), json::Error);
    CHECK_THROWS_AS(with({{"/tiles/1/level", "2"}}), json::Error);
    CHECK_THROWS_AS(with({{"/tiles/2/owner", "1"}, {"/tiles/2/level", "2"}}), json::Error);
    CHECK_THROWS_AS(with({{"/round", "26"}}), json::Error);
    CHECK_THROWS_AS(with({{"/teams", "true"}}), json::Error);
    for (const char* phase : {R"("sell")", R"("cover")", R"("attack")", R"("festival")", R"("takeover")"}) {
        CHECK_THROWS_AS(with({{"/phase", phase}}), json::Error);
    }
}

}  // namespace
}  // namespace hanpan::marble

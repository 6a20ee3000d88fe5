#include "engine/marble/board.hpp"

#include "engine/core/reading.hpp"

namespace hanpan::marble {

Board read_board() {
    auto read = read_rules_data<Board>("marble/board.json");
    for (const Tile tile : every_tile) {
        const Site& site = read[tile];
        if (site.kind != Kind::town && site.kind != Kind::wonder) continue;
        (site.kind == Kind::town ? read.towns : read.wonders).insert(tile);
        read.for_sale.insert(tile);
        read.sides[tile.side()].insert(tile);
        if (site.region) read.regions[*site.region].insert(tile);
    }
    return read;
}

}  // namespace hanpan::marble

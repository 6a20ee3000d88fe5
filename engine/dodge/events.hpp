#pragma once

#include <variant>
#include <vector>

#include "engine/dodge/state.hpp"

namespace hanpan::dodge {

struct WaveBegan {
    static constexpr json::Tag tag{"e", "wave"};
    int wave = 1;
    bool boss = false;

    static void describe(auto& self, auto& field) {
        field("wave", self.wave);
        field("boss", self.boss);
    }
};

struct Fell {
    static constexpr json::Tag tag{"e", "fell"};
    Seat seat;
    Point at;

    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        Point::describe(self.at, field);
    }
};

struct Took {
    static constexpr json::Tag tag{"e", "took"};
    Seat seat;
    ItemKind item = ItemKind::revive;
    Point at;
    Seats revived;

    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("item", self.item);
        Point::describe(self.at, field);
        field("revived", self.revived, json::if_set());
    }
};

struct Joined {
    static constexpr json::Tag tag{"e", "joined"};
    Seat seat;

    static void describe(auto& self, auto& field) { field("seat", self.seat); }
};

struct Left {
    static constexpr json::Tag tag{"e", "left"};
    Seat seat;

    static void describe(auto& self, auto& field) { field("seat", self.seat); }
};

using Event = std::variant<WaveBegan, Fell, Took, Joined, Left>;
using Events = std::vector<Event>;

}  // namespace hanpan::dodge

#pragma once

#include <cstdint>
#include <string>

#include "engine/core/json/description.hpp"

namespace hanpan::net {

/// The first line of a saved game. docs/saves.md gives the rest.
struct Heading {
    static constexpr json::Tag tag{"t", "saved_game"};
    static constexpr int current_format = 1;
    static constexpr std::string_view kept_by_server = "server";

    std::string game;
    std::string room;
    std::string table;
    int match = 0;
    /// Whose copy it is: that computer's key, as the roster has it.
    std::string keeper;
    int format = current_format;

    bool operator==(const Heading&) const = default;
    static void describe(auto& self, auto& field) {
        field("format", self.format, json::within(1, current_format));
        field("game", self.game);
        field("room", self.room);
        field("table", self.table);
        field("match", self.match);
        field("keeper", self.keeper);
    }
};

}  // namespace hanpan::net

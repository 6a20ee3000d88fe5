#pragma once

#include <optional>
#include <string>

#include "app/text/storyteller.hpp"
#include "engine/marble/marble.hpp"

namespace hanpan::marble {

struct Story {
    static std::optional<text::Line> tell(const text::Voice& voice, const Event& event);
    static std::string situation(const text::Voice& voice, const State& state);
    static std::string choice(const text::Voice& voice, const State& state, const Action& action);
    static std::string progress(const text::Voice& voice, const State& state);
    static std::string ending(const text::Voice& voice, const State& state);
    static std::string standing(const text::Voice& voice, const State& state, Seat seat);
    static std::int64_t merit(const State& state, Seat seat);
};

const text::Storyteller& storyteller();

std::string title(const text::Catalogue& say, Tile tile);
std::string title(const text::Catalogue& say, Card card);
std::string title(const text::Catalogue& say, Building level);

/// What it does. The figures come from the rules' own data.
std::string effect(const text::Catalogue& say, Card card);
/// For a tile that is no town.
std::string effect(const text::Catalogue& say, Tile tile);

/// For a town: which others double its toll.
std::string rest_of_region(const text::Catalogue& say, Tile tile);
/// For a tile that can be bought: a line for each level's cost and toll, and one for what raises those.
std::string rates_of(const text::Catalogue& say, Tile tile);
/// For a tile that somebody owns: what it costs to take over, or that it cannot be.
std::string takeover_terms(const text::Catalogue& say, const State& state, Tile tile);

/// The question on the table, in a sentence.
std::string question(const text::Voice& voice, const State& state);

}  // namespace hanpan::marble

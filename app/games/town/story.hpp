#pragma once

#include <optional>
#include <string>

#include "app/text/storyteller.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {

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

/// What an action is called on a button.
std::string label(const text::Voice& voice, const Action& action);

std::string title(const text::Catalogue& say, Card card);
std::string title(const text::Catalogue& say, Landmark landmark);

/// "2–3"
std::string totals_of(Card card);

/// What it does in a few words, which fit on a card.
std::string gist(const text::Catalogue& say, Card card);
std::string gist(const text::Catalogue& say, Landmark landmark);

/// When it acts and what it pays, which fits on a tall card.
std::string main_effect(const text::Catalogue& say, Card card);

/// All that it does, in sentences. The figures come from the rules' own data.
std::string effect(const text::Catalogue& say, Card card);
std::string effect(const text::Catalogue& say, Landmark landmark);

/// How a card that counts came by its figure: "2 herds × 3 coins", times its copies if there are several.
std::string reckoning(const text::Catalogue& say, const Claim& claim);

}  // namespace hanpan::town

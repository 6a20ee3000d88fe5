#pragma once

#include "engine/core/assets.hpp"
#include "engine/core/game.hpp"
#include "engine/core/json/codec.hpp"

namespace hanpan {

/// Reads a state or a view. Throws json::Error unless the rules can go on from it.
template <Game G>
typename G::State read_state(const json::Value& in) {
    auto state = json::read<typename G::State>(in);
    if (!G::is_sound(state)) throw json::Error("not a position of this game");
    return state;
}

/// Reads one of the data files under assets/, such as "town/cards.json".
template <class T>
T read_rules_data(std::string_view name) {
    return json::parse<T>(assets::find(assets::rules(), name));
}

}  // namespace hanpan

#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/dice.hpp"
#include "engine/core/json/value.hpp"

namespace hanpan::fuzz {

/// Spoils one value of a message and leaves the rest well formed, which gets past the reader where a flipped byte
/// seldom would.
class Corrupter {
public:
    /// Remembers what stands in each place, to put it there in other messages: a real card, or a whole event.
    void learn(const json::Value& message, Dice& dice);

    json::Value corrupt(const json::Value& message, Dice& dice) const;

private:
    /// By place, which is a JSON pointer without its indices.
    std::map<std::string, std::vector<std::string>> seen_;
};

}  // namespace hanpan::fuzz

#include "engine/core/dice.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace hanpan {

ScriptedDice::ScriptedDice(std::vector<int> faces, std::uint64_t seed) : faces_(std::move(faces)), unscripted_(seed) {}

void ScriptedDice::script(std::vector<int> faces) {
    faces_ = std::move(faces);
    rolled_ = 0;
}

int ScriptedDice::roll(int sides) {
    if (rolled_ == faces_.size()) return unscripted_.roll(sides);
    const int face = faces_[rolled_++];
    if (face < 1 || face > sides) {
        throw std::out_of_range("a D" + std::to_string(sides) + " has no face " + std::to_string(face));
    }
    return face;
}

}  // namespace hanpan

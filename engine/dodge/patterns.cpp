#include "engine/dodge/patterns.hpp"

#include "engine/core/reading.hpp"

namespace hanpan::dodge {

const Recipe& recipe_of(Pattern pattern) {
    static const auto recipes = read_rules_data<EnumMap<Pattern, Recipe>>("dodge/patterns.json");
    return recipes[pattern];
}

}  // namespace hanpan::dodge

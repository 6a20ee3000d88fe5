#include "engine/core/rules_of.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {

const Rules& rules() {
    static const RulesOf<Town> instance;
    return instance;
}

}  // namespace hanpan::town

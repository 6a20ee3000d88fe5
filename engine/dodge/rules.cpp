#include "engine/core/rules_of.hpp"
#include "engine/dodge/dodge.hpp"

namespace hanpan::dodge {

const Rules& rules() {
    static const RulesOf<Dodge> instance;
    return instance;
}

}  // namespace hanpan::dodge

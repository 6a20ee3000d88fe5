#include "engine/marble/cards.hpp"

#include "engine/core/reading.hpp"

namespace hanpan::marble {

const CardFace& face_of(Card card) {
    static const auto faces = read_rules_data<EnumMap<Card, CardFace>>("marble/fate.json");
    return faces[card];
}

}  // namespace hanpan::marble

#include "app/games/town/story_rules.hpp"

#include "engine/core/throw.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {

std::vector<text::Chapter> rules_in_words(const text::Catalogue& say) {
    return text::chapters(say, "town", {"aim", "turn", "colours", "two_dice", "harbor"},
                          {{"landmarks", landmarks_in(Deck::base).size()},
                           {"harbor_landmarks", landmarks_in(Deck::harbor).size()},
                           {"pips", pips},
                           {"dairy_on", face_of(Card::dairy).on[0]},
                           {"each", face_of(Card::dairy).coins}});
}

}  // namespace hanpan::town

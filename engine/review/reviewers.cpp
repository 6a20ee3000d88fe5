#include "engine/football/scorer.hpp"
#include "engine/marble/scorer.hpp"
#include "engine/town/scorer.hpp"

namespace hanpan {

std::unique_ptr<Reviewer> reviewer_for(std::string_view game) {
    if (game == "football") return std::make_unique<ReviewerOf<football::Football, football::Scorer>>();
    if (game == "town") return std::make_unique<ReviewerOf<town::Town, town::Scorer>>();
    if (game == "marble") return std::make_unique<ReviewerOf<marble::Marble, marble::Scorer>>();
    return nullptr;
}

}  // namespace hanpan

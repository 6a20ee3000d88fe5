#include "engine/football/chances.hpp"

#include "engine/football/chance_model.hpp"
#include "engine/football/lookahead.hpp"

namespace hanpan::football {

Prospect prospect_of(const State& state, Seat seat) {
    if (state.phase == Phase::over) {
        const int lead = state.lead_of(seat).count();
        return {lead == 0 ? 0.5F : static_cast<float>(lead > 0), static_cast<float>(lead)};
    }
    const Scouting scouting = scout(state);
    const float chance = chance_model().judge(scouting).chance;
    return seat == state.offense ? Prospect{chance, scouting.rough_lead} : Prospect{1 - chance, -scouting.rough_lead};
}

Chances chances_before_throw(const State& before, Card offense, Card defense) {
    return chances_with(before.offense, Lookahead(before).after(offense, defense));
}

Chances chances_before_throw(const State& before, Card card) {
    return chances_with(before.offense, Lookahead(before).after(card));
}

Chances chances_with(Seat seat, double chance) {
    Chances chances{0, 0};
    chances[seat] = static_cast<float>(chance);
    chances[rival_of(seat)] = 1 - chances[seat];
    return chances;
}

}  // namespace hanpan::football

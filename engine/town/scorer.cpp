#include "engine/town/scorer.hpp"

#include "engine/core/overloaded.hpp"

namespace hanpan::town {
namespace {

void count_payment(BoxScore& box, const Paid& paid) {
    constexpr EnumMap<Colour, Stat> earnings{{Stat::red, Stat::blue, Stat::green, Stat::purple}};
    const Stat source = paid.claim ? earnings[face_of(paid.claim->card).colour] : Stat::other;
    if (paid.to) box.at(source, *paid.to).count += paid.coins.count();
    if (paid.from) box.at(paid.to ? Stat::paid : Stat::spent, *paid.from).count += paid.coins.count();
}

}  // namespace

void Scorer::count(BoxScore& box, const State&, const Events& events) {
    for (const Event& event : events) {
        std::visit(
            Overloaded{[&](const Paid& paid) { count_payment(box, paid); },
                       [&](const Bought& bought) { ++box.at(Stat::cards, bought.seat).count; },
                       [&](const Threw& threw) { ++box.at(Stat::throws, threw.seat).count; }, [](const auto&) {}},
            event);
    }
}

void Scorer::sum_up(BoxScore& box, const State& state) {
    for (const Seat seat : state.players.seats()) {
        box.at(Stat::coins, seat).count = state.players[seat].coins.count();
        box.at(Stat::landmarks, seat).count = state.players[seat].landmarks.size();
    }
}

}  // namespace hanpan::town

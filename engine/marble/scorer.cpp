#include "engine/marble/scorer.hpp"

#include "engine/core/overloaded.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

void count_payment(BoxScore& box, const Paid& paid) {
    const int coins = paid.coins.count();
    if (paid.to) {
        const Stat source = paid.why == Why::toll   ? Stat::tolls_taken
                            : paid.why == Why::wage ? Stat::wages
                                                    : Stat::other;
        box.at(source, *paid.to).count += coins;
    }
    if (!paid.from) return;
    if (paid.why == Why::toll) {
        box.at(Stat::tolls_paid, *paid.from).count += coins;
    } else if (paid.why == Why::build || paid.why == Why::takeover) {
        box.at(Stat::built, *paid.from).count += coins;
    } else {
        box.at(Stat::other, *paid.from).count -= coins;
    }
}

}  // namespace

void Scorer::count(BoxScore& box, const State&, const Events& events) {
    for (const Event& event : events) {
        std::visit(Overloaded{[&](const Paid& paid) { count_payment(box, paid); },
                              [&](const TookOver& takeover) {
                                  ++box.at(Stat::takeovers, takeover.seat).count;
                                  ++box.at(Stat::taken_over, takeover.from).count;
                              },
                              [&](const Drew& drew) { ++box.at(Stat::fate_cards, drew.seat).count; },
                              [&](const OnIsland& island) {
                                  if (island.news == IslandNews::stranded) ++box.at(Stat::stranded, island.seat).count;
                              },
                              [](const auto&) {}},
                   event);
    }
}

void Scorer::sum_up(BoxScore& box, const State& state) {
    for (const Seat seat : state.players.seats()) {
        box.at(Stat::worth, seat).count = worth(state, seat).count();
        box.at(Stat::coins, seat).count = state.players[seat].coins.count();
        box.at(Stat::tiles, seat).count = state.estates.of(seat).size();
    }
}

}  // namespace hanpan::marble

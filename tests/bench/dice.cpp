// Prints what it costs to simulate each game's throw, for groups/dice.py.
#include <ctime>
#include <numeric>

#include "app/dice/physics/throw.hpp"
#include "tests/bench/figures.hpp"

using namespace hanpan::dice;

namespace {

void measure(const char* name, const std::vector<Wanted>& dice, Floor floor) {
    constexpr int throws = 1000;
    std::vector<double> costs;
    for (int seed = 0; seed < throws; ++seed) {
        const std::clock_t start = std::clock();
        throw_dice(dice, floor, seed);
        costs.push_back(1000.0 * (std::clock() - start) / CLOCKS_PER_SEC);
    }
    const double first = costs.front();
    const double mean = std::accumulate(costs.begin(), costs.end(), 0.0) / throws;
    hanpan::bench::print(name, {{"first", first}, {"mean", mean}, {"p99", hanpan::bench::percentile(costs, 99)}});
}

}  // namespace

int main() {
    measure("football", {{Shape::d10}, {Shape::d10}, {Shape::d12}, {Shape::d12}}, {14, 6.9F});
    measure("town", {{Shape::d6}, {Shape::d6}}, {5.2F, 3.1F});
    measure("marble", {{Shape::d6}, {Shape::d6}}, {7.2F, 4.2F});
}

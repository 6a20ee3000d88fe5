#pragma once

#include <span>
#include <string>

#include "engine/core/dice.hpp"
#include "engine/core/network.hpp"

namespace hanpan::bots {

/// A position, and the chances that the rest of its game suggests for it.
struct Lesson {
    Picture picture;
    Styles styles{};
    Chances chances;
};

Network untaught_network(std::size_t features, Dice& dice);

/// The form of the files under assets/.
std::string to_json(const Network& network);

/// Lowers a network's cross-entropy on lessons, by Adam.
class Learner {
public:
    explicit Learner(Network& network);

    /// Goes through the lessons once, in a random order.
    void learn(std::span<const Lesson> lessons, float rate, Dice& dice);

private:
    void add_gradient(const Lesson& lesson);
    void step(float rate);

    Network& network_;
    // Each of these has one number for each weight.
    Network gradient_;
    Network mean_;
    Network mean_square_;
    int steps_ = 0;
};

}  // namespace hanpan::bots

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace hanpan {

/// The source of all chance: system entropy on a host, a seed in simulations, a script in tests.
class Dice {
public:
    virtual ~Dice() = default;

    /// A die that the players see: 1 to `sides`.
    virtual int roll(int sides) { return draw(sides) + 1; }

    /// One of `count` things, such as a card from those that remain: 0 to `count` - 1.
    virtual int draw(int count) = 0;

    /// True `percent` times in a hundred.
    bool chance(int percent) { return draw(100) < percent; }

    /// From 0 up to, but never, 1.
    double fraction() {
        constexpr int steps = 1 << 30;
        return static_cast<double>(draw(steps)) / steps;
    }

    /// One of `choices`, which must not be empty.
    const auto& one_of(const auto& choices) { return choices[draw(static_cast<int>(choices.size()))]; }
};

/// Gives the same numbers for the same seed on every machine, which the standard distributions do not promise.
class SeededDice final : public Dice {
public:
    explicit SeededDice(std::uint64_t seed) : state_(seed) {}

    int draw(int count) override {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// 64 fresh bits, to seed other dice with. This is the SplitMix64 generator.
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

private:
    std::uint64_t state_;
};

/// Rolls the faces of a script. Draws, and rolls beyond the script, come from the seed.
class ScriptedDice final : public Dice {
public:
    explicit ScriptedDice(std::vector<int> faces = {}, std::uint64_t seed = 0);

    /// Replaces what is left of the script.
    void script(std::vector<int> faces);

    /// Throws std::out_of_range if the die has no such face as the script's next.
    int roll(int sides) override;
    int draw(int count) override { return unscripted_.draw(count); }

private:
    std::vector<int> faces_;
    std::size_t rolled_ = 0;
    SeededDice unscripted_;
};

}  // namespace hanpan

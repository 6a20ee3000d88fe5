#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/terms.hpp"

namespace hanpan {

/// Where one side stands, told as a row of numbers of about the size of 1. Most are zero, and are not kept.
class Features {
public:
    struct Entry {
        std::uint32_t place;
        float value;
    };

    void add(float value) { add_at(0, 1, value); }
    void add(std::initializer_list<float> values) {
        for (const float value : values) add(value);
    }
    /// One feature for each number from `least` to `most`, of which only the nearest to `number` is set.
    void add_one_of(int number, int least, int most) {
        add_at(std::clamp(number, least, most) - least, most - least + 1, 1);
    }
    /// Sets one of the features that the next call of `skip` passes over.
    void set(int ahead, float value) { add_at(ahead, 0, value); }
    void skip(int count) { count_ += count; }

    /// Zeros included.
    std::size_t count() const { return count_; }
    std::span<const Entry> entries() const { return std::span(entries_).first(kept_); }

private:
    void add_at(int ahead, int count, float value) {
        entries_.at(kept_) = {count_ + ahead, value};
        kept_ += value != 0 ? 1 : 0;
        skip(count);
    }

    std::array<Entry, 128> entries_;
    std::uint32_t kept_ = 0;
    std::uint32_t count_ = 0;
};

/// A position as a network is told it: the players or teams that can still win.
class Picture {
public:
    static constexpr std::size_t most_sides = 5;

    struct Side {
        Seats seats;
        Features features;
    };

    explicit Picture(int seats) : seats_(seats) {}

    /// Returns the new side's features, to be filled in.
    Features& add_side(const Seats& seats) {
        sides_.at(count_).seats = seats;
        return sides_[count_++].features;
    }

    int seats() const { return seats_; }
    std::span<const Side> sides() const { return std::span(sides_).first(count_); }

private:
    std::array<Side, most_sides> sides_;
    std::size_t count_ = 0;
    int seats_;
};

/// How a side is taken to play: as the network itself would, as `normal` does, or in a way that only the position
/// tells.
enum class Style : std::uint8_t { unknown, keen, ordinary };
constexpr auto names_of(Style) {
    return names("unknown", "keen", "ordinary");
}

/// One for each seat. Partners have the same.
using Styles = std::array<Style, Picture::most_sides>;

/// Tells each side's chance to win. Every side goes through the same two layers of rectified units, of which the second
/// also sees the average side, and the scores that come out share the win. The weights are fitted by tools/bots.
struct Network {
    using Wide = std::array<float, 64>;
    using Narrow = std::array<float, 32>;
    using Mixer = std::array<Narrow, Wide{}.size()>;

    /// The answer, with the steps that led to it.
    struct Judgement {
        struct Side {
            Wide first;
            Narrow second;
            double chance;
        };
        std::array<Side, Picture::most_sides> sides;
        Wide average;
    };

    std::vector<Wide> by_feature;
    std::array<Wide, count_of<Style>> by_style{};
    Mixer from_own{};
    Mixer from_average{};
    Narrow second_bias{};
    Narrow output{};

    /// From a data file under assets/.
    static Network read(std::string_view name);

    /// Throws std::logic_error if the weights were fitted to another number of features.
    Judgement judge(const Picture& picture, const Styles& styles) const;
    /// Each seat's share of the win. The styles are unknown unless they are given.
    Chances chances(const Picture& picture, const Styles& styles = {}) const;
    /// That the seat's side wins, if it plays keenly among ordinary rivals.
    double prospect_of(Seat seat, const Picture& picture) const;

    static void describe(auto& self, auto& field) {
        field("by_feature", self.by_feature);
        field("by_style", self.by_style);
        field("from_own", self.from_own);
        field("from_average", self.from_average);
        field("second_bias", self.second_bias);
        field("output", self.output);
    }
};

}  // namespace hanpan

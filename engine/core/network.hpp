#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hanpan {

/// A position as one seat has it, told as a row of numbers of about the size of 1. Most are zero, and are not kept.
class Features {
public:
    struct Entry {
        std::uint32_t place;
        float value;
    };

    void add(float value) {
        entries_.at(kept_) = {count_++, value};
        kept_ += value != 0 ? 1 : 0;
    }
    void add(std::span<const float> values) {
        for (const float value : values) add(value);
    }
    /// One feature for each number from `least` to `most`, of which only that of `number` is set.
    void add_one_of(int number, int least, int most) {
        for (int other = least; other <= most; ++other) add(other == number ? 1.F : 0.F);
    }

    /// Zeros included.
    std::size_t count() const { return count_; }
    std::span<const Entry> entries() const { return std::span(entries_).first(kept_); }

private:
    std::array<Entry, 160> entries_;
    std::uint32_t kept_ = 0;
    std::uint32_t count_ = 0;
};

/// Adds a share of each term to its sum, as in taking the average of several rivals.
template <std::size_t Size>
void add_to(std::array<float, Size>& sums, std::array<float, Size> terms, float share) {
    for (std::size_t i = 0; i < Size; ++i) sums[i] += terms[i] * share;
}

/// Turns a seat's features into its chance to win: one layer of rectified units, and a logistic one on top.
/// The weights are fitted by tools/bots.
struct Network {
    static constexpr std::size_t width = 48;
    using Layer = std::array<float, width>;

    std::vector<Layer> by_feature;
    Layer bias{};
    Layer output{};

    /// From a data file under assets/.
    static Network read(std::string_view name);

    /// Throws std::logic_error if the weights were fitted to another number of features.
    Layer units(const Features& features) const;
    double chance(const Layer& units) const;
    double chance(const Features& features) const { return chance(units(features)); }

    static void describe(auto& self, auto& field) {
        field("by_feature", self.by_feature);
        field("bias", self.bias);
        field("output", self.output);
    }
};

}  // namespace hanpan

#include "app/ui/bitmap.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hanpan::ui {
namespace {

using Pixel = std::array<float, 4>;

/// Calls `take(source, share)` for each of `from` cells that cell `index` of `to` cells overlaps.
void for_each_covered(int index, int from, int to, auto&& take) {
    const float span = static_cast<float>(from) / to;
    const float begin = index * span;
    const float end = std::min<float>(begin + span, from);
    for (int source = static_cast<int>(begin); source < end; ++source) {
        take(source, (std::min<float>(source + 1, end) - std::max<float>(source, begin)) / span);
    }
}

void add_row(const Bitmap& original, std::size_t y, float share, std::vector<Pixel>& sums) {
    const std::uint8_t* bytes = &original.bytes[y * original.width * 4];
    for (Pixel& sum : sums) {
        if (bytes[3] != 0) {
            const float alpha = bytes[3] * share;
            for (int channel = 0; channel < 3; ++channel) sum[channel] += bytes[channel] * alpha * (1.0F / 255);
            sum[3] += alpha;
        }
        bytes += 4;
    }
}

}  // namespace

Bitmap shrink(const Bitmap& original, int width, int height) {
    Bitmap small{width, height};
    small.bytes.reserve(static_cast<std::size_t>(width) * height * 4);
    std::vector<Pixel> row;
    for (int y = 0; y < height; ++y) {
        row.assign(original.width, {});
        for_each_covered(y, original.height, height,
                         [&](int source, float share) { add_row(original, source, share, row); });
        for (int x = 0; x < width; ++x) {
            Pixel sum{};
            for_each_covered(x, original.width, width, [&](int source, float share) {
                for (int channel = 0; channel < 4; ++channel) sum[channel] += row[source][channel] * share;
            });
            for (const float channel : sum)
                small.bytes.push_back(static_cast<std::uint8_t>(std::min(channel + 0.5F, 255.0F)));
        }
    }
    return small;
}

}  // namespace hanpan::ui

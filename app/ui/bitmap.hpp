#pragma once

#include <cstdint>
#include <vector>

namespace hanpan::ui {

/// Rows of red, green, blue and alpha bytes.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;
};

/// A copy no larger than the original, with its colours multiplied by their alpha. Each pixel is the exact average of
/// the area that it covers, which stays sharper than a graphics card's mipmaps.
Bitmap shrink(const Bitmap& original, int width, int height);

}  // namespace hanpan::ui

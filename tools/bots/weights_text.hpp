#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>
#include <string>
#include <vector>

namespace hanpan::bots {

/// A network's weights as JSON, one row to a line.
struct WeightsText {
    int decimals;

    std::string row(std::span<const float> weights) const {
        return fmt::format("[{:.{}f}]", fmt::join(weights, ","), decimals);
    }

    std::string rows(const auto& table) const {
        std::vector<std::string> lines;
        lines.reserve(table.size());
        for (const auto& weights : table) lines.push_back(row(weights));
        return fmt::format("[\n{}\n]", fmt::join(lines, ",\n"));
    }
};

}  // namespace hanpan::bots

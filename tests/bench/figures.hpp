#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

/// A benchmark prints one JSON object a line, and `Bench.figures_of` in workbench.py merges them.
namespace hanpan::bench {

inline void print(std::string_view name, double figure) {
    fmt::print("{{\"{}\":{}}}\n", name, figure);
}

inline void print(std::string_view name, std::initializer_list<std::pair<std::string_view, double>> figures) {
    std::string members;
    for (const auto& [key, figure] : figures) members += fmt::format(",\"{}\":{}", key, figure);
    fmt::print("{{\"{}\":{{{}}}}}\n", name, members.substr(1));
}

double milliseconds_of(auto&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// 0 is the least sample, and 100 the greatest.
inline double percentile(std::vector<double> samples, int percent) {
    std::ranges::sort(samples);
    return samples.at(std::min(samples.size() * percent / 100, samples.size() - 1));
}

}  // namespace hanpan::bench

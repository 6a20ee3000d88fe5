#pragma once

#include <utility>

namespace hanpan::ui {

/// Changes a variable until the end of the block.
template <class T>
class [[nodiscard]] Restore {
public:
    Restore(T& variable, T value) : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
    Restore(const Restore&) = delete;
    Restore& operator=(const Restore&) = delete;
    ~Restore() { variable_ = std::move(before_); }

private:
    T& variable_;
    T before_;
};

}  // namespace hanpan::ui

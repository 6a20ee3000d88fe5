#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>

namespace hanpan {

/// A vector that lives inside its owner, so that a game's state stays one flat value that is cheap to copy.
/// Indices come from the network too, so going out of bounds throws std::out_of_range.
template <class T, std::size_t Capacity>
class InlineVector {
    static_assert(Capacity <= UINT8_MAX);

public:
    using value_type = T;

    constexpr InlineVector() = default;
    constexpr InlineVector(std::initializer_list<T> items) {
        for (const T& item : items) push_back(item);
    }

    static constexpr std::size_t max_size() { return Capacity; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }

    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return begin() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return begin() + size_; }

    constexpr T& operator[](std::size_t index) { return items_[below(size_, index)]; }
    constexpr const T& operator[](std::size_t index) const { return items_[below(size_, index)]; }

    constexpr void push_back(const T& item) {
        items_[below(Capacity, size_)] = item;
        ++size_;
    }
    constexpr void clear() { size_ = 0; }
    constexpr void resize(std::size_t size, const T& filler = {}) {
        while (size_ < size) push_back(filler);
        size_ = static_cast<std::uint8_t>(size);
    }
    constexpr void erase_if(auto&& is_unwanted) {
        std::uint8_t kept = 0;
        for (const T& item : *this) {
            if (!is_unwanted(item)) items_[kept++] = item;
        }
        size_ = kept;
    }

    constexpr bool contains(const T& wanted) const {
        for (const T& item : *this) {
            if (item == wanted) return true;
        }
        return false;
    }

    constexpr bool operator==(const InlineVector& other) const {
        if (size_ != other.size_) return false;
        for (std::size_t i = 0; i < size_; ++i) {
            if (items_[i] != other.items_[i]) return false;
        }
        return true;
    }

private:
    static constexpr std::size_t below(std::size_t limit, std::size_t index) {
        if (index >= limit) throw std::out_of_range("an index is out of range");
        return index;
    }

    std::array<T, Capacity> items_{};
    std::uint8_t size_ = 0;
};

}  // namespace hanpan

#include "net/entropy.hpp"

#include <sodium.h>

#include <stdexcept>

namespace hanpan::net {
namespace {

using Bits = std::array<unsigned char, 16>;

}  // namespace

void start_sodium() {
    static const bool has_started = sodium_init() >= 0;
    if (!has_started) throw std::runtime_error("the system has no source of entropy");
}

std::string in_hexadecimal(std::span<const unsigned char> bytes) {
    std::string digits(bytes.size() * 2, '0');
    sodium_bin2hex(digits.data(), digits.size() + 1, bytes.data(), bytes.size());
    return digits;
}

int SystemDice::draw(int count) {
    const auto faces = static_cast<std::uint32_t>(count);
    const std::uint32_t surplus = -faces % faces;  // 2^32 mod faces: these values would favour the low faces
    std::uint32_t bits = next();
    while (bits < surplus) bits = next();
    return static_cast<int>(bits % faces);
}

std::uint64_t SystemDice::seed() {
    const std::uint64_t high = next();
    return high << 32 | next();
}

std::uint32_t SystemDice::next() {
    if (left_ == 0) {
        start_sodium();
        randombytes_buf(block_.data(), sizeof block_);
        left_ = block_.size();
    }
    return block_[--left_];
}

std::string random_id() {
    start_sodium();
    Bits bits{};
    randombytes_buf(bits.data(), bits.size());
    return in_hexadecimal(bits);
}

std::string fingerprint(std::string_view bytes) {
    start_sodium();
    Bits bits{};
    crypto_generichash(bits.data(), bits.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return in_hexadecimal(bits);
}

}  // namespace hanpan::net

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/dice.hpp"

namespace hanpan::net {

/// Dice that no player can foresee: the system's entropy, fetched a block at a time.
class SystemDice final : public Dice {
public:
    int draw(int count) override;

    /// To seed other dice with.
    std::uint64_t seed();

private:
    std::uint32_t next();

    std::array<std::uint32_t, 64> block_{};
    std::size_t left_ = 0;
};

/// Call this before any other use of libsodium.
void start_sodium();

std::string in_hexadecimal(std::span<const unsigned char> bytes);

/// 128 bits that nobody can guess, in hexadecimal.
std::string random_id();

/// 128 bits, in hexadecimal, that stand for `bytes` and do not give them away.
std::string fingerprint(std::string_view bytes);

}  // namespace hanpan::net

#include "net/identity.hpp"

#include <sodium.h>

#include <array>
#include <optional>

#include "net/entropy.hpp"

namespace hanpan::net {
namespace {

template <std::size_t Size>
using Bytes = std::array<unsigned char, Size>;

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

struct KeyPair {
    explicit KeyPair(std::string_view token) {
        start_sodium();
        Bytes<crypto_sign_SEEDBYTES> seed{};
        crypto_generichash(seed.data(), seed.size(), bytes_of(token), token.size(), nullptr, 0);
        crypto_sign_seed_keypair(shown.data(), secret.data(), seed.data());
    }

    Bytes<crypto_sign_PUBLICKEYBYTES> shown{};
    Bytes<crypto_sign_SECRETKEYBYTES> secret{};
};

template <std::size_t Size>
std::optional<Bytes<Size>> from_hexadecimal(std::string_view digits) {
    Bytes<Size> bytes{};
    const bool is_read = digits.size() == 2 * Size && sodium_hex2bin(bytes.data(), Size, digits.data(), digits.size(),
                                                                     nullptr, nullptr, nullptr) == 0;
    return is_read ? std::optional(bytes) : std::nullopt;
}

}  // namespace

std::string key_of(std::string_view token) {
    return in_hexadecimal(KeyPair(token).shown);
}

std::string sign(std::string_view token, std::string_view text) {
    Bytes<crypto_sign_BYTES> signature{};
    crypto_sign_detached(signature.data(), nullptr, bytes_of(text), text.size(), KeyPair(token).secret.data());
    return in_hexadecimal(signature);
}

bool is_signed(std::string_view key, std::string_view text, std::string_view signature) {
    start_sodium();
    const auto key_bytes = from_hexadecimal<crypto_sign_PUBLICKEYBYTES>(key);
    const auto signature_bytes = from_hexadecimal<crypto_sign_BYTES>(signature);
    return key_bytes && signature_bytes &&
           crypto_sign_verify_detached(signature_bytes->data(), bytes_of(text), text.size(), key_bytes->data()) == 0;
}

}  // namespace hanpan::net

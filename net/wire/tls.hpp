#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "net/wire/cipher.hpp"

/// TLS 1.3 between a guest and a server, with no authority: the guest knows the fingerprint of the one certificate that
/// it will accept. OpenSSL is set up only when something here is first used.
namespace hanpan::net {

/// A guest's end. `fingerprint` is the certificate's SHA-256, in lower-case hexadecimal.
std::unique_ptr<Cipher> tls_to(std::string fingerprint);

/// A server's key, and the certificate that it shows.
class Certificate {
public:
    /// A new Ed25519 key and its self-signed certificate, as PEM. A secret.
    static std::string make_pem();

    /// Throws std::runtime_error unless `pem` holds a key and a certificate that belong together.
    explicit Certificate(std::string_view pem);
    ~Certificate();

    const std::string& fingerprint() const { return fingerprint_; }
    /// The server's end of one connection.
    std::unique_ptr<Cipher> cipher() const;

private:
    struct Context;
    std::unique_ptr<Context> context_;
    std::string fingerprint_;
};

}  // namespace hanpan::net

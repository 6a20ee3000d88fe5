#include "net/wire/tls.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <array>
#include <stdexcept>

#include "net/entropy.hpp"

namespace hanpan::net {
namespace {

struct Free {
    void operator()(SSL_CTX* context) const { SSL_CTX_free(context); }
    void operator()(SSL* connection) const { SSL_free(connection); }
    void operator()(BIO* bytes) const { BIO_free(bytes); }
    void operator()(X509* certificate) const { X509_free(certificate); }
    void operator()(EVP_PKEY* key) const { EVP_PKEY_free(key); }
};

template <class T>
using Owned = std::unique_ptr<T, Free>;

void expect(bool has_worked, const char* trouble) {
    if (!has_worked) throw std::runtime_error(trouble);
}

template <class T>
Owned<T> own(T* made, const char* trouble = "OpenSSL could not be set up") {
    expect(made != nullptr, trouble);
    return Owned<T>(made);
}

void move_all(BIO* from, std::string& to) {
    const std::size_t waiting = BIO_ctrl_pending(from);
    if (waiting == 0) return;
    to.resize(to.size() + waiting);
    BIO_read(from, to.data() + to.size() - waiting, static_cast<int>(waiting));
}

std::string fingerprint_of(const X509* certificate) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    X509_digest(certificate, EVP_sha256(), digest.data(), nullptr);
    return in_hexadecimal(digest);
}

Owned<SSL_CTX> context_for(const SSL_METHOD* side) {
    Owned<SSL_CTX> context = own(SSL_CTX_new(side));
    SSL_CTX_set_min_proto_version(context.get(), TLS1_3_VERSION);
    // Most connections are idle at any moment, and would each hold 34 KB.
    SSL_CTX_set_mode(context.get(), SSL_MODE_RELEASE_BUFFERS);
    // With OpenSSL 3.0 a handshake takes a fraction of the time on P-256. Other programs may offer only X25519.
    SSL_CTX_set1_groups_list(context.get(), "P-256:X25519");
    // Every connection shows the certificate again.
    SSL_CTX_set_num_tickets(context.get(), 0);
    return context;
}

class Tls final : public Cipher {
public:
    /// With a fingerprint to expect, it is the guest's end.
    Tls(SSL_CTX* context, std::string expected) : ssl_(own(SSL_new(context))), expected_(std::move(expected)) {
        SSL_set_bio(ssl_.get(), own(BIO_new(BIO_s_mem())).release(), own(BIO_new(BIO_s_mem())).release());
        SSL_set_app_data(ssl_.get(), this);
        expected_.empty() ? SSL_set_accept_state(ssl_.get()) : SSL_set_connect_state(ssl_.get());
    }

    /// In place of OpenSSL's search for an authority. The handshake still checks that the peer holds the key.
    static int is_expected(X509_STORE_CTX* shown, void*) {
        const auto* ssl = static_cast<SSL*>(X509_STORE_CTX_get_ex_data(shown, SSL_get_ex_data_X509_STORE_CTX_idx()));
        const auto* self = static_cast<const Tls*>(SSL_get_app_data(ssl));
        if (fingerprint_of(X509_STORE_CTX_get0_cert(shown)) == self->expected_) return 1;
        X509_STORE_CTX_set_error(shown, X509_V_ERR_CERT_REJECTED);
        return 0;
    }

    void take(std::span<const char> received) override {
        if (!loss_) BIO_write(SSL_get_rbio(ssl_.get()), received.data(), static_cast<int>(received.size()));
    }

    std::size_t read(std::span<char> space) override {
        const bool has_more = BIO_ctrl_pending(SSL_get_rbio(ssl_.get())) > 0 || SSL_pending(ssl_.get()) > 0;
        if (!has_more || !shake_hands()) return 0;
        std::size_t bytes = 0;
        ERR_clear_error();
        return went_well(SSL_read_ex(ssl_.get(), space.data(), space.size(), &bytes)) ? bytes : 0;
    }

    void seal(std::string& plain, std::string& output, bool is_last) override {
        if (shake_hands()) {
            std::size_t bytes = 0;
            if (!plain.empty()) went_well(SSL_write_ex(ssl_.get(), plain.data(), plain.size(), &bytes));
            if (is_last && !loss_) {
                SSL_shutdown(ssl_.get());
                loss_ = Link::Loss::closed;
            }
        }
        if (is_trusted_ || loss_) plain.clear();
        move_all(SSL_get_wbio(ssl_.get()), output);
    }

    std::optional<Link::Loss> loss() const override { return loss_; }

private:
    /// Takes the handshake as far as it can go, and returns whether lines may pass.
    bool shake_hands() {
        if (!is_trusted_ && !loss_) {
            ERR_clear_error();
            is_trusted_ = went_well(SSL_do_handshake(ssl_.get()));
        }
        return is_trusted_ && !loss_;
    }

    bool went_well(int result) {
        if (result > 0) return true;
        if (SSL_get_error(ssl_.get(), result) != SSL_ERROR_WANT_READ) {
            loss_ = is_trusted_ ? Link::Loss::closed : Link::Loss::untrusted;
        }
        return false;
    }

    Owned<SSL> ssl_;
    std::string expected_;
    bool is_trusted_ = false;
    std::optional<Link::Loss> loss_;
};

Owned<X509> self_signed(EVP_PKEY* key) {
    Owned<X509> certificate = own(X509_new());
    X509* const fields = certificate.get();
    X509_NAME* const name = X509_get_subject_name(fields);
    // No guest looks at the dates. The second is RFC 5280's word for "never".
    expect(X509_NAME_add_entry_by_NID(name, NID_commonName, MBSTRING_ASC,
                                      reinterpret_cast<const unsigned char*>("Hanpan"), -1, -1, 0) == 1 &&
               X509_set_issuer_name(fields, name) == 1 && ASN1_INTEGER_set(X509_get_serialNumber(fields), 1) == 1 &&
               X509_gmtime_adj(X509_getm_notBefore(fields), 0) != nullptr &&
               ASN1_TIME_set_string_X509(X509_getm_notAfter(fields), "99991231235959Z") == 1 &&
               X509_set_pubkey(fields, key) == 1 && X509_sign(fields, key, nullptr) > 0,
           "OpenSSL could not make a certificate");
    return certificate;
}

}  // namespace

std::unique_ptr<Cipher> tls_to(std::string fingerprint) {
    static const Owned<SSL_CTX> guests = [] {
        Owned<SSL_CTX> context = context_for(TLS_client_method());
        SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
        SSL_CTX_set_cert_verify_callback(context.get(), Tls::is_expected, nullptr);
        return context;
    }();
    return std::make_unique<Tls>(guests.get(), std::move(fingerprint));
}

struct Certificate::Context {
    Owned<SSL_CTX> ssl = context_for(TLS_server_method());
};

std::string Certificate::make_pem() {
    const Owned<EVP_PKEY> key = own(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"));
    const Owned<BIO> text = own(BIO_new(BIO_s_mem()));
    expect(PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1 &&
               PEM_write_bio_X509(text.get(), self_signed(key.get()).get()) == 1,
           "OpenSSL could not write a key");
    std::string pem;
    move_all(text.get(), pem);
    return pem;
}

Certificate::Certificate(std::string_view pem) : context_(std::make_unique<Context>()) {
    const auto text = [&] { return own(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size()))); };
    const auto no_passphrase = [](char*, int, int, void*) { return -1; };
    const Owned<EVP_PKEY> key =
        own(PEM_read_bio_PrivateKey(text().get(), nullptr, no_passphrase, nullptr), "it holds no key");
    const Owned<X509> certificate =
        own(PEM_read_bio_X509(text().get(), nullptr, no_passphrase, nullptr), "it holds no certificate");
    expect(SSL_CTX_use_cert_and_key(context_->ssl.get(), certificate.get(), key.get(), nullptr, 1) == 1,
           "its key and its certificate do not belong together");
    fingerprint_ = fingerprint_of(certificate.get());
}

Certificate::~Certificate() = default;

std::unique_ptr<Cipher> Certificate::cipher() const {
    return std::make_unique<Tls>(context_->ssl.get(), "");
}

}  // namespace hanpan::net

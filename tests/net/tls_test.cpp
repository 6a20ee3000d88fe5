#include "net/wire/tls.hpp"

#include "engine/core/dice.hpp"
#include "tests/catch.hpp"

namespace hanpan::net::test {
namespace {

/// One end, with all that it has put on the wire and all that it has made of the other's.
struct End {
    std::unique_ptr<Cipher> cipher;
    std::string to_say;
    std::string wire;
    std::size_t delivered = 0;
    std::string heard;

    /// In a piece of any size.
    void deliver_to(End& other, Dice& whim) {
        cipher->seal(to_say, wire, false);
        const std::size_t length = std::min<std::size_t>(1 + whim.draw(3000), wire.size() - delivered);
        other.cipher->take(std::span(wire).subspan(delivered, length));
        delivered += length;
        std::string space(1 + whim.draw(900), '\0');
        while (const std::size_t bytes = other.cipher->read(space)) other.heard += space.substr(0, bytes);
    }
};

void converse(End& guest, End& server, Dice& whim) {
    for (int turn = 0; turn < 200; ++turn) {
        guest.deliver_to(server, whim);
        server.deliver_to(guest, whim);
    }
}

}  // namespace

TEST_CASE("TLS carries every byte however the stream is cut, and shows none") {
    const Certificate certificate(Certificate::make_pem());
    SeededDice whim(3);
    for (int round = 0; round < 20; ++round) {
        const std::string question = "a secret" + std::string(whim.draw(40'000), 'q');
        const std::string answer = "a secret" + std::string(whim.draw(40'000), 'a');
        End guest{tls_to(certificate.fingerprint()), question};
        End server{certificate.cipher(), answer};
        converse(guest, server, whim);
        REQUIRE(server.heard == question);
        REQUIRE(guest.heard == answer);
        REQUIRE((guest.wire + server.wire).find("a secret") == std::string::npos);
    }
}

TEST_CASE("a server with another certificate is told nothing, and is not listened to") {
    const Certificate invited(Certificate::make_pem());
    const Certificate other(Certificate::make_pem());
    SeededDice whim(4);
    End guest{tls_to(invited.fingerprint()), std::string(10'000, 'q')};
    End server{other.cipher(), "welcome"};
    converse(guest, server, whim);
    CHECK(guest.cipher->loss() == Link::Loss::untrusted);
    CHECK(guest.wire.size() < 5'000);
    CHECK((guest.heard + server.heard).empty());
}

TEST_CASE("a byte that is changed on the way ends the connection") {
    const Certificate certificate(Certificate::make_pem());
    SeededDice whim(5);
    End guest{tls_to(certificate.fingerprint())};
    End server{certificate.cipher()};
    converse(guest, server, whim);
    guest.to_say = "roll\n";
    guest.cipher->seal(guest.to_say, guest.wire, false);
    guest.wire.back() ^= 1;
    converse(guest, server, whim);
    CHECK(server.heard.empty());
    CHECK(server.cipher->loss() == Link::Loss::closed);
}

TEST_CASE("a key and a certificate must both be there, and belong together") {
    const std::string one = Certificate::make_pem();
    const std::string other = Certificate::make_pem();
    const std::size_t middle = one.find("-----BEGIN CERTIFICATE");
    CHECK_THROWS_WITH(Certificate(one.substr(middle)), "it holds no key");
    CHECK_THROWS_WITH(Certificate(one.substr(0, middle)), "it holds no certificate");
    CHECK_THROWS_AS(Certificate(one.substr(0, middle) + other.substr(middle)), std::runtime_error);
}

}  // namespace hanpan::net::test

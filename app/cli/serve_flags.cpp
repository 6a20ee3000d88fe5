#include "app/cli/serve_flags.hpp"

#include "app/cli/password.hpp"

namespace hanpan::cli {
namespace {

constexpr int usual_days = 7;
constexpr int plenty = 1'000'000;

std::string read_address(const Given& given) {
    if (!given.has("--address")) return "";
    const auto place = net::Destination::parse(given.text("--address"));
    if (!place || place->port != net::usual_port) {
        throw BadSetup(
            fmt::format("--address takes a name or an IP address, with no port, not \"{}\"", given.text("--address")));
    }
    return place->host;
}

}  // namespace

std::vector<Flag> serve_flags() {
    using enum Flag::Use;
    const net::Limits usual;
    return {{"--tls-port", "P", optional, std::to_string(net::usual_tls_port)},
            {"--address", "NAME"},
            password_flag(),
            {"--tables", "N", optional, std::to_string(usual.tables)},
            {"--tables-per-address", "N", optional, std::to_string(usual.tables_per_address)},
            {"--connections-per-address", "N", optional, std::to_string(usual.connections_per_address)},
            {"--keep-days", "N", optional, std::to_string(usual_days)}};
}

Serve read_serve(const Given& given, const net::Listen& listen) {
    const auto tls_port = given.number<std::uint16_t>("--tls-port", listen.port == 0 ? 0 : net::usual_tls_port);
    net::Limits limits;
    limits.tables = given.number("--tables", limits.tables, 1, plenty);
    limits.tables_per_address = given.number("--tables-per-address", limits.tables_per_address, 1, plenty);
    limits.connections_per_address =
        given.number("--connections-per-address", limits.connections_per_address, 1, plenty);
    limits.abandoned_beats =
        static_cast<int>(std::chrono::days(given.number("--keep-days", usual_days, 1, 10'000)) / limits.beat);
    return {.listen = listen,
            .limits = limits,
            .service = {.tls_port = tls_port, .address = read_address(given), .password = read_password(given)},
            .needs_that_tls_port = given.has("--tls-port") && tls_port != 0};
}

}  // namespace hanpan::cli

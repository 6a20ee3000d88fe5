// Stands between guests and a host on this computer, as poor Wi-Fi would, until it is interrupted.
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "tools/proxy/proxy.hpp"

int main(int argc, char** argv) try {
    std::uint16_t host_port = hanpan::net::usual_port;
    std::uint16_t port = 0;
    int round_trip = 40;
    int jitter = 10;
    int stall = 0;
    int stall_every = 5000;

    CLI::App flags("Delays what passes between guests and a host, on 127.0.0.1 only. Times are in milliseconds.");
    flags.option_defaults()->always_capture_default();
    const CLI::Range up_to_a_minute(0, 60'000);
    flags.add_option("--host-port", host_port, "Where the host listens");
    flags.add_option("--port", port, "Where guests join; 0 takes any");
    flags.add_option("--round-trip", round_trip, "There and back")->check(up_to_a_minute);
    flags.add_option("--jitter", jitter, "Each way takes up to this much more or less")->check(up_to_a_minute);
    flags.add_option("--stall", stall, "For this long, nothing arrives")->check(up_to_a_minute);
    flags.add_option("--stall-every", stall_every, "From one stall to the next")->check(CLI::PositiveNumber);
    CLI11_PARSE(flags, argc, argv);

    using Ms = std::chrono::milliseconds;
    const hanpan::proxy::Proxy proxy(host_port, {Ms(round_trip), Ms(jitter), Ms(stall), Ms(stall_every)}, port);
    std::printf("127.0.0.1:%d\n", proxy.port());
    std::fflush(stdout);
    pause();
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "hanpan-proxy: %s\n", failure.what());
    return 1;
}

#include <system_error>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/server_log.hpp"
#include "app/cli/sitting.hpp"
#include "app/folders.hpp"
#include "net/wire/nearness.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

void announce(const net::Server& server, const net::Service& service, Style style) {
    const net::Invitation& invitation = server.invitation();
    if (style.json) {
        return print_object([&](json::Writer& out) {
            out.key("t").word("listening");
            out.key("port").integer(server.port());
            out.key("tls_port").integer(invitation.server.port);
            out.key("fingerprint").word(invitation.server.fingerprint);
            out.key("invitation").string(invitation.text());
        });
    }
    const auto& say = style.catalogue();
    print(say("serve.listening",
              {{"port", std::to_string(server.port())}, {"tls", std::to_string(invitation.server.port)}}));
    print(say("serve.invitation", {{"line", invitation.text()}}));
    if (service.address.empty() && net::is_private(invitation.server.host)) print(say("serve.private_address"));
    print(say("terminal.serve.how_to_open", {{"button", say("home.server")}}));
    print(say(service.password.empty() ? "serve.no_password" : "serve.password"));
    if (platform::is_terminal(platform::Stream::output)) print(say("terminal.serve.running"));
}

}  // namespace

void run(const Serve& serve, Style style) {
    doorbell::install();
    ServerLog log(style);
    net::Service service = serve.service;
    service.log = [&log](const net::Happening& happening) { log.note(happening); };
    const net::Server server(serve.listen, serve.limits,
                             net::Archive(storage::data_folder(), [style] { warn_unsaved(style); }), service);
    if (serve.needs_that_tls_port && server.invitation().server.port != service.tls_port) {
        throw std::system_error(std::make_error_code(std::errc::address_in_use),
                                "cannot listen on port " + std::to_string(*service.tls_port));
    }
    announce(server, service, style);
    log.start();
    while (!doorbell::was_told_to_stop()) doorbell::wait();
}

}  // namespace hanpan::cli

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/saved_file.hpp"
#include "app/cli/sitting.hpp"
#include "app/folders.hpp"
#include "app/text/grammar.hpp"
#include "net/host_session.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

void announce(Style style, std::uint16_t port, const std::vector<std::string>& addresses) {
    if (style.json) {
        print_object([&](json::Writer& out) {
            out.key("t").word("listening");
            out.key("port").integer(port);
        });
        return;
    }
    const auto& say = style.catalogue();
    print(say("terminal.listening", {{"port", std::to_string(port)}}));
    if (!addresses.empty()) print(say("terminal.addresses", {{"list", text::listed(addresses)}}));
}

}  // namespace

void run(const Host& host, Style style) {
    doorbell::install();
    net::HostSession session(host.plan, doorbell::ring);
    announce(style, session.port(), session.addresses());
    sit_at(session, host.control, style);
}

void run(const Resume& resume, Style style) {
    doorbell::install();
    std::optional<net::HostSession> session;
    try {
        net::Resume saved = net::Resume::of(open_saved(resume.file, style), storage::data_folder());
        saved.listen = resume.listen;
        if (resume.sets_pace) saved.checkpoint.roster.record.pace_ms = static_cast<int>(resume.control.pace.count());
        session.emplace(saved, doorbell::ring);
    } catch (const BadSetup& cause) {
        // The fault is the file's, and not the command line's.
        throw std::runtime_error(resume.file.string() + ": " + cause.what());
    }
    announce(style, session->port(), session->addresses());
    sit_at(*session, resume.control, style);
}

void run(const Join& join, Style style) {
    doorbell::install();
    net::GuestSession session(join.visit, doorbell::ring);
    sit_at(session, join.control, style);
}

}  // namespace hanpan::cli

#include "app/cli/link_watch.hpp"

#include <utility>

#include "app/cli/output.hpp"

namespace hanpan::cli {
namespace {

using net::Standing;

constexpr std::chrono::milliseconds patience{1500};

std::string_view sentence_for(Standing standing, net::Reach reach) {
    switch (standing) {
    case Standing::reconnecting: return "terminal.link.reconnecting";
    case Standing::cut_off: return reach == net::Reach::server ? "terminal.link.no_server" : "terminal.link.cut_off";
    case Standing::connected: break;
    }
    return "terminal.link.connected";
}

}  // namespace

std::optional<doorbell::Time> LinkWatch::follow(Standing standing) {
    const doorbell::Time now = doorbell::Time::clock::now();
    if (standing != Standing::reconnecting || told_ != Standing::connected) {
        quiet_until_.reset();
    } else if (!quiet_until_) {
        quiet_until_ = now + patience;
    }
    if (quiet_until_ && now < *quiet_until_) return quiet_until_;
    if (std::exchange(told_, standing) != standing) {
        print_note(table_.style, table_.style.catalogue()(sentence_for(standing, table_.roster.record.reach)));
    }
    return std::nullopt;
}

}  // namespace hanpan::cli

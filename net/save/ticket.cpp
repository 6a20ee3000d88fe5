#include "net/save/ticket.hpp"

#include <fstream>

#include "engine/core/json/codec.hpp"
#include "net/identity.hpp"
#include "net/wire/reports.hpp"

namespace hanpan::net {
namespace {

struct ServerEntry : Destination {
    static void describe(auto& self, auto& field) {
        field("host", self.host);
        field("port", self.port, json::within(1, UINT16_MAX));
        field("fingerprint", self.fingerprint);
    }
};

KeptSeats read_seats(const json::Value& line) {
    return {report::read_welcome(line), json::read<std::optional<ServerEntry>>(line["server"])};
}

}  // namespace

void Ticket::keep(const Welcome& welcome, const std::optional<Destination>& server) {
    if (!archive_.is_kept() || welcome.seats.empty()) return discard();
    std::string line = report::line_of(welcome);
    // In the welcome's own line, so that no torn file has the token without the fingerprint.
    if (server) line.insert(line.rfind('}'), R"(,"server":)" + json::dump(ServerEntry{*server}));
    if (line == line_) return;
    const std::filesystem::path path = archive_.ticket_file(welcome.table, key_of(welcome.token));
    if (path != path_) {
        discard();
        path_ = path;
        file_ = LineFile::open(path, LineFile::Readers::owner);
    }
    if (!file_ || !file_->append(line)) archive_.report_trouble();
    line_ = std::move(line);
}

void Ticket::discard() {
    std::error_code already_gone;
    if (file_) std::filesystem::remove(path_, already_gone);
    file_.reset();
    path_.clear();
    line_.clear();
}

std::optional<KeptSeats> read_ticket(const std::filesystem::path& file) {
    if (LineFile::is_held(file)) return std::nullopt;
    std::optional<KeptSeats> latest;
    std::ifstream lines(file, std::ios::binary);
    try {
        for (std::string line; std::getline(lines, line);) latest = read_seats(json::Value::parse(line));
    } catch (const json::Error&) {
        return latest;
    }
    return latest;
}

Heading heading_of(const Welcome& welcome) {
    return {welcome.game, welcome.room, welcome.table, welcome.match, key_of(welcome.token)};
}

}  // namespace hanpan::net

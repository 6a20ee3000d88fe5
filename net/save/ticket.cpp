#include "net/save/ticket.hpp"

#include <fstream>

#include "net/identity.hpp"
#include "net/wire/reports.hpp"

namespace hanpan::net {

void Ticket::keep(const Welcome& welcome) {
    if (!archive_.is_kept() || welcome.seats.empty()) return discard();
    std::string line = report::line_of(welcome);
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

std::optional<Welcome> read_ticket(const std::filesystem::path& file) {
    if (LineFile::is_held(file)) return std::nullopt;
    std::optional<Welcome> latest;
    std::ifstream lines(file, std::ios::binary);
    try {
        for (std::string line; std::getline(lines, line);) latest = report::read_welcome(json::Value::parse(line));
    } catch (const json::Error&) {
        return latest;
    }
    return latest;
}

}  // namespace hanpan::net

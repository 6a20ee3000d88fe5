#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/text/catalogue.hpp"
#include "net/save/archive.hpp"
#include "net/save/saved_game.hpp"

namespace hanpan::screens {

/// A saved game as a list shows it.
class SavedEntry {
public:
    explicit SavedEntry(const net::Archive::Entry& entry);

    const std::filesystem::path& file() const { return entry_.file; }
    /// Null if the file is refused.
    const net::Summary* summary() const { return std::get_if<net::Summary>(&contents_); }
    /// Whether it is unfinished, and no other program is playing it now.
    bool can_go_on() const { return can_go_on_; }

    std::vector<std::string> names(const text::Catalogue& say) const;
    /// "민지, Alex, Bori"
    std::string players(const text::Catalogue& say) const;
    /// Who won, how far it got, or why the file is refused.
    std::string state(const text::Catalogue& say) const;
    /// "3 hours ago"
    std::string when(const text::Catalogue& say) const;

private:
    net::Archive::Entry entry_;
    std::variant<net::Summary, net::BadSave> contents_;
    bool can_go_on_;
};

/// The game that was played last, if it can be continued.
std::vector<SavedEntry> latest_unfinished(const net::Archive& archive);

}  // namespace hanpan::screens

#pragma once

#include <filesystem>
#include <functional>
#include <utility>
#include <vector>

#include "net/save/heading.hpp"

namespace hanpan::net {

/// The folder where one program keeps its games, in games/, and the tokens of its seats, in seats/.
class Archive {
public:
    /// With no folder, nothing is kept. `on_trouble` is called the first time that something cannot be written.
    explicit Archive(std::filesystem::path folder = {}, std::function<void()> on_trouble = {})
        : folder_(std::move(folder)), on_trouble_(std::move(on_trouble)) {}

    bool is_kept() const { return !folder_.empty(); }

    /// The names are made of ids, and never of anything that a player typed.
    std::filesystem::path game_file(const Heading& heading) const;
    std::filesystem::path ticket_file(std::string_view table, std::string_view keeper) const;
    std::filesystem::path server_file(std::string_view name) const { return folder_ / "server" / name; }

    struct Entry {
        std::filesystem::path file;
        std::filesystem::file_time_type played;
    };
    /// Every saved game, the latest played first. None is opened.
    std::vector<Entry> games() const { return list(folder_ / "games"); }
    std::vector<Entry> tickets() const { return list(folder_ / "seats"); }

    void report_trouble() {
        if (const auto report = std::exchange(on_trouble_, {})) report();
    }

private:
    std::vector<Entry> list(const std::filesystem::path& folder) const;

    std::filesystem::path folder_;
    std::function<void()> on_trouble_;
};

}  // namespace hanpan::net

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/folders.hpp"
#include "engine/core/json/codec.hpp"

/// Small JSON files that the program keeps between runs.
namespace hanpan::storage {

/// What the player should be told, once. The catalogues have a sentence "storage.NAME" for each.
enum class Trouble { set_aside, unreadable, cannot_save, unknown_language };
constexpr auto names_of(Trouble) {
    return names("set_aside", "unreadable", "cannot_save", "unknown_language");
}

struct Notice {
    Trouble trouble;
    std::filesystem::path file;
};

/// One such file, with a "format" number beside the fields of the type that it holds. Nothing that somebody wrote is
/// ever lost: a broken file is renamed, and one that is newer or cannot be opened is left alone and never saved over.
class File {
public:
    File(std::filesystem::path path, int format) : path_(std::move(path)), format_(format) {}

    /// `T{}` if the file is missing or cannot be used.
    template <class T>
    T load() {
        try {
            const std::optional<json::Value> contents = read();
            return contents ? json::read<T>(*contents) : T{};
        } catch (const json::Error&) {
            set_aside();
            return T{};
        }
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new. Only its owner can read it.
    template <class T>
    void save(const T& value) {
        std::string text;
        json::Writer out(text);
        json::FieldWriter field{out};
        out.begin_object();
        field("format", format_);
        T::describe(value, field);
        out.end_object();
        write(text);
    }

    /// For what only the reader can tell is wrong in it.
    void note(Trouble trouble) { notice_ = {trouble, path_}; }
    std::optional<Notice> take_notice() { return std::exchange(notice_, std::nullopt); }

private:
    std::optional<json::Value> read();
    void write(std::string_view text);
    void set_aside();
    void leave_alone();

    std::filesystem::path path_;
    int format_;
    bool is_left_alone_ = false;
    bool has_failed_ = false;
    std::optional<Notice> notice_;
};

}  // namespace hanpan::storage

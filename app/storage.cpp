#include "app/storage.hpp"

#include <fstream>
#include <sstream>

#include "platform/platform.hpp"

namespace hanpan::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 1 << 20;

}  // namespace

std::optional<json::Value> File::read() {
    std::error_code failure;
    if (!fs::exists(path_, failure)) return std::nullopt;
    std::ifstream file(path_, std::ios::binary);
    if (!file || fs::file_size(path_, failure) > largest_file) {
        leave_alone();
        return std::nullopt;
    }
    std::ostringstream text;
    text << file.rdbuf();
    json::Value contents = json::Value::parse(text.view());
    if (json::read<std::optional<int>>(contents["format"]).value_or(format_) > format_) {
        leave_alone();
        return std::nullopt;
    }
    return contents;
}

void File::write(std::string_view text) {
    if (is_left_alone_) return;
    const bool is_saved = platform::write_secret_file(path_, std::string(text) + '\n');
    if (!is_saved && !std::exchange(has_failed_, true)) note(Trouble::cannot_save);
}

void File::set_aside() {
    std::error_code failure;
    fs::path aside = fs::path(path_) += ".broken";
    for (int copy = 2; fs::exists(aside, failure); ++copy) aside = fs::path(path_) += ".broken" + std::to_string(copy);
    fs::rename(path_, aside, failure);
    if (failure) return leave_alone();
    notice_ = {Trouble::set_aside, aside};
}

void File::leave_alone() {
    is_left_alone_ = true;
    note(Trouble::unreadable);
}

}  // namespace hanpan::storage

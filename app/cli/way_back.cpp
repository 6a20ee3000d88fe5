#include "app/cli/way_back.hpp"

#include <fmt/format.h>

#include "app/folders.hpp"
#include "app/text/saved_moves.hpp"

namespace hanpan::cli {
namespace {

/// These are what some shell would act on even between double quotes.
bool is_safe_to_paste(std::string_view word) {
    return word.find_first_of("\"\\$`!%") == std::string_view::npos;
}

}  // namespace

std::string way_back(const TableFacts& table, const std::string& invitation) {
    const std::string& name = table.welcome.name;
    return fmt::format("hanpan-cli join {} --stay{} --lang {}{}", invitation.empty() ? table.welcome.room : invitation,
                       table.seat() ? "" : " --watch", name_of(table.style.catalogue().language()),
                       is_safe_to_paste(name) ? " --name \"" + name + '"' : "");
}

std::string way_back_to_seat(const TableFacts& table, bool stays) {
    const std::filesystem::path file = text::saved_copy(storage::data_folder(), table.welcome);
    const std::u8string letters = file.generic_u8string();
    const std::string path(letters.begin(), letters.end());
    std::error_code failure;
    if (!is_safe_to_paste(path) || !std::filesystem::exists(file, failure)) return {};
    return fmt::format("hanpan-cli host{} --lang {} --resume \"{}\"", stays ? " --stay" : "",
                       name_of(table.style.catalogue().language()), path);
}

}  // namespace hanpan::cli

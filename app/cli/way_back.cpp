#include "app/cli/way_back.hpp"

#include <fmt/format.h>

namespace hanpan::cli {

std::string way_back(const TableFacts& table, const std::string& invitation) {
    const std::string& name = table.welcome.name;
    // The name comes from the host, and these are what some shell would act on even between double quotes.
    const bool is_safe_to_paste = name.find_first_of("\"\\$`!%") == std::string::npos;
    return fmt::format("hanpan-cli join {} --stay --lang {}{}", invitation.empty() ? table.welcome.room : invitation,
                       name_of(table.style.catalogue().language()), is_safe_to_paste ? " --name \"" + name + '"' : "");
}

}  // namespace hanpan::cli

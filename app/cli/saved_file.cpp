#include "app/cli/saved_file.hpp"

#include "app/text/table_talk.hpp"

namespace hanpan::cli {

net::SavedGame open_saved(const std::filesystem::path& file, Style style) {
    try {
        return net::SavedGame::open(file);
    } catch (const net::BadSave& refusal) {
        throw std::runtime_error(file.string() + ": " + text::explain(style.catalogue(), refusal));
    }
}

}  // namespace hanpan::cli

#include "app/cli/own_name.hpp"

#include "app/cli/output.hpp"
#include "app/settings.hpp"
#include "app/text/table_talk.hpp"

namespace hanpan::cli {
namespace {

/// Returns whether the file can still be saved to.
bool tell_trouble(const text::Catalogue& say, Settings& settings) {
    const std::optional<storage::Notice> notice = settings.take_notice();
    // The language in the file is only the window's.
    if (!notice || notice->trouble == storage::Trouble::unknown_language) return true;
    print_failure(say.word("storage", notice->trouble, {{"file", notice->file.string()}}));
    return notice->trouble == storage::Trouble::set_aside;
}

}  // namespace

std::string own_name(const text::Catalogue& say) {
    Settings settings(storage::config_folder(), {});
    tell_trouble(say, settings);
    return settings.is_name_chosen() ? settings.name() : text::usual_name(say);
}

bool keep_own_name(const text::Catalogue& say, std::string_view name) {
    // Read afresh, since a window may have changed the other settings meanwhile.
    Settings settings(storage::config_folder(), {});
    settings.choose(&Choices::name, std::string(name));
    return tell_trouble(say, settings);
}

}  // namespace hanpan::cli

#include "app/screens/guide/guide_record.hpp"

#include <algorithm>

namespace hanpan::screens {

GuideRecord::GuideRecord(const std::filesystem::path& folder)
    : file_(folder / "guides.json", 1), contents_(file_.load<Contents>()) {}

bool GuideRecord::has_met(std::string_view game) const {
    return std::ranges::find(contents_.met, game) != contents_.met.end();
}

void GuideRecord::meet(std::string_view game) {
    if (has_met(game)) return;
    contents_.met.emplace_back(game);
    file_.save(contents_);
}

}  // namespace hanpan::screens

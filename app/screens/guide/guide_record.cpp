#include "app/screens/guide/guide_record.hpp"

#include <algorithm>

#include "app/storage_toast.hpp"

namespace hanpan::screens {

GuideRecord::GuideRecord(const std::filesystem::path& folder)
    : file_(folder / "guides.json", 1), contents_(file_.load<Contents>()) {}

bool GuideRecord::has_met(std::string_view game) const {
    return std::ranges::find(contents_.met, game) != contents_.met.end();
}

bool GuideRecord::is_new(ui::Ui& ui, std::string_view game) {
    storage::toast(ui, file_.take_notice());
    return !has_met(game);
}

void GuideRecord::meet(ui::Ui& ui, std::string_view game) {
    if (!is_new(ui, game)) return;
    contents_.met.emplace_back(game);
    file_.save(contents_);
    storage::toast(ui, file_.take_notice());
}

}  // namespace hanpan::screens

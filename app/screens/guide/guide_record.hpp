#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "app/storage.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// The games that the player has played to a result, or whose guided game they have finished or skipped. They are kept
/// in guides.json.
class GuideRecord {
public:
    explicit GuideRecord(const std::filesystem::path& folder);

    bool has_met(std::string_view game) const;
    /// Both of these tell the player if the file is broken or cannot be written.
    bool is_new(ui::Ui& ui, std::string_view game);
    void meet(ui::Ui& ui, std::string_view game);

private:
    struct Contents {
        std::vector<std::string> met;

        static void describe(auto& self, auto& field) { field("met", self.met); }
    };

    storage::File file_;
    Contents contents_;
};

}  // namespace hanpan::screens

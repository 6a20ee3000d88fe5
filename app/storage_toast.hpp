#pragma once

#include "app/storage.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::storage {

/// Tells the player what went wrong with a file, if anything did.
inline void toast(ui::Ui& ui, const std::optional<Notice>& notice) {
    if (notice) ui.toast(ui.words().word("storage", notice->trouble, {{"file", notice->file.string()}}));
}

}  // namespace hanpan::storage

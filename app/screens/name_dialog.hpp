#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/ui/text_field.hpp"

namespace hanpan::screens {

/// Asks for a player's name.
class NameDialog {
public:
    /// `heading` is a catalogue's key. `take` is given the clean name, unless the player cancels.
    void open(std::string_view heading, std::string_view name, std::function<void(const std::string&)> take);
    bool is_open() const { return field_.has_value(); }

    /// Draws `under`, and above it the dialog if that is open.
    void draw(ui::Ui& ui, const std::function<void()>& under);

private:
    std::string heading_;
    std::optional<ui::TextField> field_;
    std::function<void(const std::string&)> take_;
};

}  // namespace hanpan::screens

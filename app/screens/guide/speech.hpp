#pragma once

#include <optional>
#include <string>

#include "app/games/lesson.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// What the guide says, in a box whose tail points at what it is about.
struct Speech {
    std::string words;
    std::optional<games::Pointing> pointing;
    ui::Rect aside;  ///< Where it goes if it points at nothing.
    float progress = 0;
    /// With a button, which takes Enter. Without one the table has the keys, and `prompt` says so.
    std::string button;
    std::string prompt;
    bool dims_the_rest = false;

    struct Drawn {
        ui::Rect box;
        bool is_pressed = false;
    };
    Drawn draw(ui::Ui& ui) const;
};

}  // namespace hanpan::screens

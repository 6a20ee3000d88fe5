#pragma once

#include <string>

#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// A dialog with one or two ways out.
struct Question {
    enum class Answer { none, main, other };

    std::string heading;
    std::string body;
    std::string main;  ///< The harmless answer. Escape gives it too, unless that is the other's key.
    std::string other;
    ui::Key other_key = ui::Key::none;

    Answer draw(ui::Ui& ui) const;
};

}  // namespace hanpan::screens

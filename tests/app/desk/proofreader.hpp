#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/ui/canvas.hpp"

namespace hanpan::ui {

/// What is wrong with the text of one frame, a sentence for each fault.
class Proofreader {
public:
    Proofreader(const Canvas& canvas, std::span<const WrittenLine> lines, Textures& textures);

    /// Lines that lost their end, and letters that no font has. These are wrong even while things move.
    std::vector<std::string> misprints() const;
    /// Lines that cross the edge of the window or of their panel.
    std::vector<std::string> clippings() const;
    /// Lines that run into each other, with nothing laid between them.
    std::vector<std::string> collisions() const;
    /// Lines that lie partly under a panel.
    std::vector<std::string> half_covered() const;

    /// Those that a player can see, at least in part.
    const std::vector<const WrittenLine*>& visible() const { return visible_; }

private:
    const DrawList& frame_;
    Textures& textures_;
    std::vector<const WrittenLine*> visible_;
    std::vector<const WrittenLine*> half_covered_;
};

}  // namespace hanpan::ui

#pragma once

#include "app/ui/canvas.hpp"
#include "app/ui/textures.hpp"

namespace hanpan::ui {

/// An empty canvas that notes what is written on it.
struct Sheet {
    Textures textures;
    Canvas canvas{textures};
    std::vector<WrittenLine> lines;
    Restore<std::vector<WrittenLine>*> proof = canvas.proofread(lines);

    Sheet() { canvas.begin({1280, 800}, 1); }
};

}  // namespace hanpan::ui

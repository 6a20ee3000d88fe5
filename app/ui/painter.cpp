#include "app/ui/painter.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <utility>

#include "app/ui/textures.hpp"
#include "app/ui/theme.hpp"

namespace hanpan::ui {
namespace {

/// If more of a frame than this has changed, picking out the parts costs more than it saves.
constexpr float most_changed = 0.8F;

}  // namespace

bool Painter::paint(const DrawList& frame, sf::RenderTarget& target, bool keeps_pixels) {
    const sf::Vector2f size(target.getSize());
    const Tiles before = std::exchange(painted_, {frame, {size.x, size.y}});
    const std::vector<Rect> boxes = painted_.changed_since(before);
    if (boxes.empty()) return false;

    float area = 0;
    for (const Rect box : boxes) area += box.w * box.h;
    if (!keeps_pixels || area > most_changed * size.x * size.y) {
        target.clear({theme::night.r, theme::night.g, theme::night.b});
        render(frame, target);
        return true;
    }
    parts_.vertices.clear();
    parts_.batches.clear();
    for (const Rect box : boxes) add_part(frame, box, theme::night, parts_);
    render(parts_, target);
    return true;
}

}  // namespace hanpan::ui

// The canvas's state, and whatever it copies from a texture.
#include "app/ui/canvas.hpp"

#include <algorithm>

#include "app/ui/textures.hpp"

namespace hanpan::ui {
namespace {

Vec2 rounded(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

}  // namespace

void Canvas::begin(Vec2 pixels, float pixels_per_unit) {
    list_.vertices.clear();
    list_.batches.clear();
    scale_ = pixels_per_unit;
    to_pixels_ = {{}, {scale_, 0}, {0, scale_}};
    clip_ = {0, 0, pixels.x, pixels.y};
}

Restore<float> Canvas::faded(float opacity) {
    return {opacity_, opacity_ * std::clamp(opacity, 0.0F, 1.0F)};
}

Restore<Rect> Canvas::clipped(Rect box) {
    const Vec2 from = rounded(to_pixels_(box.corner()));
    const Vec2 to = rounded(to_pixels_(box.at(1, 1)));
    const float left = std::max(from.x, clip_.x);
    const float top = std::max(from.y, clip_.y);
    return {clip_, {left, top, std::min(to.x, clip_.right()) - left, std::min(to.y, clip_.bottom()) - top}};
}

void Canvas::triangles(std::span<const Vertex> vertices) {
    use({});
    for (const Vertex& vertex : vertices) {
        list_.vertices.push_back({to_pixels_(vertex.position), vertex.color.faded(opacity_)});
    }
}

void Canvas::picture(std::string_view name, Rect box, Color tint) {
    if (box.w <= 0 || box.h <= 0) return;
    const Patch patch = textures_.picture(name, rounded(box.size() * scale_));
    place(patch, box.fitted(patch.texels.size()), tint);
}

void Canvas::cached(std::string_view key, Rect box, const std::function<void()>& draw) {
    if (box.w <= 0 || box.h <= 0) return;
    if (proof_ != nullptr) {
        const auto inside = clipped(box);
        return draw();
    }
    const Patch patch = layer(key, box, draw);
    place(patch, {box.x, box.y, patch.texels.w / scale_, patch.texels.h / scale_}, theme::white);
}

void Canvas::stamp(std::string_view key, Vec2 size, Points centres, const std::function<void()>& draw) {
    const Rect box = Rect::around({}, size.x, size.y);
    const Patch patch = layer(key, box, draw);
    const Vec2 across = to_pixels_.x_axis * (patch.texels.w / scale_);
    const Vec2 down = to_pixels_.y_axis * (patch.texels.h / scale_);
    for (const Vec2 centre : centres) quad(patch, to_pixels_(centre + box.corner()), across, down, theme::white);
}

bool Canvas::is_upright() const {
    return to_pixels_.x_axis == Vec2{scale_, 0} && to_pixels_.y_axis == Vec2{0, scale_};
}

/// The nearest box whose sides lie between pixels, so that they are crisp. It keeps at least one pixel.
Rect Canvas::snapped(Rect box) const {
    if (!is_upright()) return box;
    const Vec2 from = rounded(to_pixels_(box.corner()));
    const Vec2 size = rounded(to_pixels_(box.at(1, 1))) - from;
    const Vec2 corner = (from - to_pixels_.origin) / scale_;
    return {corner.x, corner.y, std::max(size.x, 1.0F) / scale_, std::max(size.y, 1.0F) / scale_};
}

void Canvas::use(const Paint& paint) {
    if (list_.batches.empty() || list_.batches.back().paint != paint || list_.batches.back().clip != clip_) {
        list_.batches.push_back({paint, clip_, list_.vertices.size()});
    }
}

void Canvas::quad(const Patch& patch, Vec2 corner, Vec2 across, Vec2 down, Color color) {
    use(patch.paint);
    color = color.faded(opacity_);
    if (patch.paint.is_premultiplied) color = color.darker(1 - color.a / 255.0F);
    for (const Vec2 at : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
        list_.vertices.push_back({corner + across * at.x + down * at.y, color, patch.texels.at(at.x, at.y)});
    }
}

/// Texel for pixel where it can be, which keeps the copy sharp.
void Canvas::place(const Patch& patch, Rect box, Color tint) {
    const Vec2 corner = to_pixels_(box.corner());
    if (is_upright() && (box.size() * scale_ - patch.texels.size()).length() < 2) {
        quad(patch, rounded(corner), {patch.texels.w, 0}, {0, patch.texels.h}, tint);
    } else {
        quad(patch, corner, to_pixels_.x_axis * box.w, to_pixels_.y_axis * box.h, tint);
    }
}

Patch Canvas::layer(std::string_view key, Rect box, const std::function<void()>& draw) {
    const Vec2 pixels{std::ceil(box.w * scale_), std::ceil(box.h * scale_)};
    return textures_.layer(key, pixels, [&] {
        const Restore list(list_, {});
        const Restore transform(to_pixels_, {box.corner() * -scale_, {scale_, 0}, {0, scale_}});
        const Restore opacity(opacity_, 1.0F);
        const Restore clip(clip_, {0, 0, pixels.x, pixels.y});
        const Restore<std::vector<WrittenLine>*> proof(proof_, nullptr);
        draw();
        return std::move(list_);
    });
}

}  // namespace hanpan::ui

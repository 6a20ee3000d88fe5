#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/ui/draw_list.hpp"
#include "app/ui/restore.hpp"
#include "app/ui/theme.hpp"

namespace hanpan::ui {

class Textures;
struct Patch;

enum class Align { left, centre, right };

struct TextStyle {
    float size = theme::body;
    Color color = theme::paper;
    Align align = Align::left;
    bool bold = true;
};

/// Any run of points, for the length of one call: a vector, an array, or a list in braces.
struct Points : std::span<const Vec2> {
    using span::span;
    Points(std::initializer_list<Vec2> points) : span(points.begin(), points.size()) {}
};

/// A line of text as it came out, so that a test can proofread a screen. Places are in pixels.
struct WrittenLine {
    std::u32string letters;
    Transform place;  ///< Takes the unit square to the box that the letters fill.
    Rect clip;
    float opacity = 1;
    std::size_t end_vertex = 0;  ///< What the list holds from here on lies above it.
    bool is_cut = false;         ///< It has lost its end, which is more than a part of a name.
};

/// Draws in units, at any scale, with sharp text and smooth edges. Edges fade over one pixel by their own geometry,
/// since multisampling would more than double the cost of a frame on a software renderer.
///
///     canvas.fill(card, theme::paper, theme::radius);
///     canvas.text(name, card.inset(10), {.color = theme::ink, .align = Align::centre});
class Canvas {
public:
    explicit Canvas(Textures& textures) : textures_(textures) {}

    /// Starts a new list, for a target of that many pixels.
    void begin(Vec2 pixels, float pixels_per_unit);
    const DrawList& list() const { return list_; }
    float pixels_per_unit() const { return scale_; }
    /// The middle of what can be drawn on, in the window's own units.
    Vec2 middle() const { return clip_.centre() / scale_; }

    // Each of these holds until its result goes out of scope: `const auto ghost = canvas.faded(0.5F);`
    Restore<Transform> transformed(const Transform& transform) { return {to_pixels_, to_pixels_ * transform}; }
    Restore<Transform> moved(Vec2 by) { return transformed({by}); }
    Restore<Transform> scaled(Vec2 pivot, float by) { return transformed(Transform::about(pivot, {by, by})); }
    Restore<float> faded(float opacity);
    Restore<Rect> clipped(Rect box);
    /// Where a text has no room, these give way first, so that a long name does not cost a sentence its end.
    Restore<std::vector<std::string>> naming(std::vector<std::string> names) { return {names_, std::move(names)}; }
    /// Notes each line in `proof`. Meanwhile `cached` keeps nothing, so that its lines are noted too.
    Restore<std::vector<WrittenLine>*> proofread(std::vector<WrittenLine>& proof) { return {proof_, &proof}; }

    void fill(Rect box, Color color, float radius = 0);
    void gradient(Rect box, Color top, Color bottom, float radius = 0);
    /// Inside the box.
    void outline(Rect box, Color color, float width, float radius = 0);
    /// The box with an edge that fades over `blur`, half of it outside.
    void shadow(Rect box, Color color, float radius, float blur);

    void circle(Vec2 centre, float radius, Color color) { ellipse(centre, {radius, radius}, color); }
    void ellipse(Vec2 centre, Vec2 radii, Color color);
    /// Clockwise from the top, for `share` of the way round.
    void ring(Vec2 centre, float radius, float width, Color color, float share = 1);
    /// Strongest in the middle and gone at the edge.
    void glow(Vec2 centre, Vec2 radii, Color color);

    /// Any polygon that does not cross itself. Its edge fades over `blur`, or over one pixel.
    void polygon(Points corners, Color color, float blur = 0);
    void line(Vec2 from, Vec2 to, float width, Color color) { path({from, to}, width, color); }
    void path(Points points, float width, Color color);
    void loop(Points corners, float width, Color color);
    /// Three vertices each, with no smoothing.
    void triangles(std::span<const Vertex> vertices);

    /// One line, in the middle of the box's height. It never leaves the box: it shrinks a little, then shortens
    /// its names, and at last ends in "...". Returns the width that it took.
    float text(std::string_view utf8, Rect box, const TextStyle& style = {});
    /// Wrapped from the top of the box, and likewise kept inside it. Returns the height that it took.
    float paragraph(std::string_view utf8, Rect box, const TextStyle& style = {});
    /// One line of any width, centred on a point. Under a transform it lies on any surface, such as the face of a die.
    void label(std::string_view utf8, Vec2 centre, const TextStyle& style = {});
    float text_width(std::string_view utf8, const TextStyle& style = {});
    float paragraph_height(std::string_view utf8, float width, const TextStyle& style = {});

    /// The drawing assets/NAME.svg, as large as fits the box. To make it grow or shrink, scale the canvas.
    void picture(std::string_view name, Rect box, Color tint = theme::white);

    /// Calls `draw` once, and from then on copies what it drew inside `box`, to wherever the box then is. The key must
    /// name all that the drawing depends on, other than its size and the language.
    void cached(std::string_view key, Rect box, const std::function<void()>& draw);
    /// Likewise for one small drawing at many places. `draw` draws it around (0, 0).
    void stamp(std::string_view key, Vec2 size, Points centres, const std::function<void()>& draw);

private:
    /// A copy of an outline, so many pixels further out and so opaque. Edges are bands between such copies.
    struct Contour {
        float offset;
        float opacity;
    };

    /// Letters made to fit a box.
    struct Fitted {
        std::u32string letters;
        int pixel_size;
        bool is_cut = false;
    };

    bool is_upright() const;
    Rect snapped(Rect box) const;
    void use(const Paint& paint);
    void quad(const Patch& patch, Vec2 corner, Vec2 across, Vec2 down, Color color);
    void place(const Patch& patch, Rect box, Color tint);
    Patch layer(std::string_view key, Rect box, const std::function<void()>& draw);

    void trace(Points points, Color color);
    void trace_box(Rect box, float radius, Color color);
    void trace_arc(Vec2 centre, Vec2 radii, float from, float sweep, Color color);
    void find_normals(bool is_closed);
    Vertex on_contour(std::size_t index, Contour contour) const;
    void add_bands(std::span<const Contour> contours, bool is_closed);
    void fill_outline(float blur);
    void stroke_outline(float width, bool is_closed);

    int pixel_size(const TextStyle& style) const;
    float width_of(std::u32string_view letters, int size, bool is_bold);
    std::u32string shorten_names(const std::u32string& letters,
                                 const std::function<bool(std::u32string_view)>& fits) const;
    Fitted cut(std::u32string_view letters, float width, int size, bool is_bold);
    std::vector<std::u32string> wrap(std::u32string_view letters, float width, int size, bool is_bold);
    float write(const Fitted& line, Rect box, const TextStyle& style);

    Textures& textures_;
    DrawList list_;
    float scale_ = 1;
    Transform to_pixels_;
    float opacity_ = 1;
    Rect clip_;
    std::vector<std::string> names_;
    std::vector<WrittenLine>* proof_ = nullptr;

    // The shape being built, in pixels. Members only so that their memory is reused.
    std::vector<Vertex> outline_;
    std::vector<Vec2> normals_;
};

}  // namespace hanpan::ui

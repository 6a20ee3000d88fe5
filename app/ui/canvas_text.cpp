// Text is rasterised at the size in pixels that it is shown at, and each letter starts on a whole pixel.
#include <algorithm>

#include "app/text/unicode.hpp"
#include "app/ui/canvas.hpp"
#include "app/ui/textures.hpp"

namespace hanpan::ui {
namespace {

// As shares of the text's size.
constexpr float line_height = 1.38F;
constexpr float middle_above_baseline = 0.35F;
constexpr float smallest_shrink = 0.76F;

/// The font's own … floats at mid height, which looks wrong after Latin letters.
constexpr std::u32string_view ellipsis = U"...";
/// Below this many pixels the regular face's strokes are thinner than one, and are drawn twice to stay legible.
constexpr int faint_size = 20;
/// A box that was sized by text_width must hold that text, whatever rounding has done since.
constexpr float rounding = 0.01F;
constexpr std::size_t shortest_name = 2;
constexpr std::size_t npos = std::u32string_view::npos;

int least_of(int size) {
    return static_cast<int>(std::ceil(size * smallest_shrink));
}

}  // namespace

float Canvas::text(std::string_view utf8, Rect box, const TextStyle& style) {
    std::u32string letters = text::decode(utf8);
    int size = pixel_size(style);
    const int least = least_of(size);
    const auto fits = [&](std::u32string_view line) { return width_of(line, size, style.bold) <= box.w + rounding; };
    while (!fits(letters)) {
        if (size == least) {
            letters = shorten_names(letters, fits);
            if (!fits(letters)) return write(cut(letters, box.w, size, style.bold), box, style);
        } else {
            --size;
        }
    }
    return write({std::move(letters), size}, box, style);
}

float Canvas::paragraph(std::string_view utf8, Rect box, const TextStyle& style) {
    const std::u32string letters = text::decode(utf8);
    int size = pixel_size(style);
    const int least = least_of(size);
    const auto step = [&] { return size * line_height / scale_; };
    const auto room = [&] { return static_cast<std::size_t>(std::max(1.0F, (box.h + 1) / step())); };

    std::vector<std::u32string> lines;
    const auto fits = [&](std::u32string_view words) {
        lines = wrap(words, box.w, size, style.bold);
        return lines.size() <= room();
    };
    while (!fits(letters) && size > least) --size;
    const bool is_cut = lines.size() > room() && !fits(shorten_names(letters, fits));
    if (is_cut) lines.resize(room());
    for (const std::u32string& line : lines) {
        const bool is_last = &line == &lines.back();
        write(is_cut && is_last ? cut(line, box.w, size, style.bold) : Fitted{line, size}, box.cut_top(step()), style);
    }
    return lines.size() * step();
}

void Canvas::label(std::string_view utf8, Vec2 centre, const TextStyle& style) {
    TextStyle centred = style;
    centred.align = Align::centre;
    write({text::decode(utf8), pixel_size(style)}, {centre.x, centre.y, 0, 0}, centred);
}

float Canvas::text_width(std::string_view utf8, const TextStyle& style) {
    return width_of(text::decode(utf8), pixel_size(style), style.bold);
}

float Canvas::paragraph_height(std::string_view utf8, float width, const TextStyle& style) {
    const int size = pixel_size(style);
    return wrap(text::decode(utf8), width, size, style.bold).size() * size * line_height / scale_;
}

int Canvas::pixel_size(const TextStyle& style) const {
    return std::max(4, static_cast<int>(std::lround(style.size * scale_)));
}

float Canvas::width_of(std::u32string_view letters, int size, bool is_bold) {
    float pixels = 0;
    for (const char32_t letter : letters) pixels += textures_.glyph(letter, size, is_bold).advance;
    return pixels / scale_;
}

/// Keeps as much of each name as fits, or else the least that still tells it.
std::u32string Canvas::shorten_names(const std::u32string& letters,
                                     const std::function<bool(std::u32string_view)>& fits) const {
    std::vector<std::u32string> names;
    for (const std::string& name : names_) {
        if (std::u32string whole = text::decode(name); whole.size() > shortest_name && letters.find(whole) != npos)
            names.push_back(std::move(whole));
    }
    if (names.empty()) return letters;
    // One name may be the beginning of another.
    std::ranges::sort(names, std::greater(), &std::u32string::size);
    std::u32string shorter;
    for (std::size_t kept = names.front().size() - 1; kept >= shortest_name; --kept) {
        shorter = letters;
        for (const std::u32string& name : names) {
            if (name.size() <= kept) break;
            for (std::size_t at = 0; (at = shorter.find(name, at)) != npos; at += kept + ellipsis.size())
                shorter.replace(at + kept, name.size() - kept, ellipsis);
        }
        if (fits(shorter)) break;
    }
    return shorter;
}

Canvas::Fitted Canvas::cut(std::u32string_view letters, float width, int size, bool is_bold) {
    float left = width - width_of(ellipsis, size, is_bold);
    std::size_t kept = 0;
    while (kept < letters.size() && (left -= width_of(letters.substr(kept, 1), size, is_bold)) >= 0) ++kept;
    return {std::u32string(letters.substr(0, kept)).append(ellipsis), size, true};
}

/// Breaks at spaces, in Korean too, and inside a word only if the word is wider than a line.
std::vector<std::u32string> Canvas::wrap(std::u32string_view letters, float width, int size, bool is_bold) {
    std::vector<std::u32string> lines;
    while (!letters.empty()) {
        std::size_t end = 0;
        float left = width + rounding;
        while (end < letters.size() && letters[end] != U'\n' &&
               (left -= width_of(letters.substr(end, 1), size, is_bold)) >= 0) {
            ++end;
        }
        if (end < letters.size() && letters[end] != U'\n') {
            const std::size_t space = letters.rfind(U' ', end);
            end = space != npos ? space : std::max<std::size_t>(end, 1);
        }
        lines.emplace_back(letters.substr(0, end));
        letters.remove_prefix(end);
        if (letters.starts_with(U' ') || letters.starts_with(U'\n')) letters.remove_prefix(1);
    }
    return lines;
}

float Canvas::write(const Fitted& line, Rect box, const TextStyle& style) {
    const float width = width_of(line.letters, line.pixel_size, style.bold);
    const float share = style.align == Align::left ? 0 : style.align == Align::centre ? 0.5F : 1;
    const float baseline = box.centre().y + line.pixel_size * middle_above_baseline / scale_;
    const Transform texels{to_pixels_({box.x + (box.w - width) * share, baseline}), to_pixels_.x_axis / scale_,
                           to_pixels_.y_axis / scale_};
    const bool snaps = is_upright();
    const int coats = !style.bold && line.pixel_size < faint_size ? 2 : 1;
    float pen = 0;
    for (const char32_t letter : line.letters) {
        const Glyph& glyph = textures_.glyph(letter, line.pixel_size, style.bold);
        Vec2 corner = texels(glyph.offset + Vec2{pen, 0});
        if (snaps) corner = {std::floor(corner.x + 0.49F), std::floor(corner.y + 0.49F)};
        const Rect& patch = glyph.patch.texels;
        for (int coat = 0; coat < coats && patch.w > 0; ++coat)
            quad(glyph.patch, corner, texels.x_axis * patch.w, texels.y_axis * patch.h, style.color);
        pen += glyph.advance;
    }
    if (proof_ != nullptr) {
        const float height = line.pixel_size * 2 * middle_above_baseline;
        const Transform place = texels * Transform{{0, -height}, {pen, 0}, {0, height}};
        const float opacity = opacity_ * style.color.a / 255;
        proof_->push_back({line.letters, place, clip_, opacity, list_.vertices.size(), line.is_cut});
    }
    return width;
}

}  // namespace hanpan::ui

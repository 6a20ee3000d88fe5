#include "app/ui/textures.hpp"

#include <SFML/Graphics.hpp>
#include <algorithm>
#include <future>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "app/ui/bitmap.hpp"
#include "engine/core/assets.hpp"

namespace hanpan::ui {
namespace {

void expect(bool has_worked, const char* what) {
    if (!has_worked) throw std::runtime_error(std::string("cannot ") + what);
}

Bitmap decode_picture(std::string_view name) {
    const std::string_view png = assets::find(assets::pictures(), std::string(name) + ".png");
    sf::Image image;
    expect(image.loadFromMemory(png.data(), png.size()), "read a picture");
    const auto [width, height] = image.getSize();
    const std::uint8_t* bytes = image.getPixelsPtr();
    return {static_cast<int>(width), static_cast<int>(height), {bytes, bytes + std::size_t{4} * width * height}};
}

/// SFML 2 has no scissor test, but draws nothing outside a view's viewport.
sf::View view_clipped_to(Rect clip, sf::Vector2f whole) {
    sf::View view({clip.x, clip.y, clip.w, clip.h});
    view.setViewport({clip.x / whole.x, clip.y / whole.y, clip.w / whole.x, clip.h / whole.y});
    return view;
}

/// Marks that only say how to draw an emoji: joiners, variation selectors and skin tones.
bool is_unseen(char32_t letter) {
    return letter == 0x200d || (letter >= 0xfe00 && letter <= 0xfe0f) || (letter >= 0x1f3fb && letter <= 0x1f3ff);
}

/// SFML 2.5 has no call for this, but keeps glyphs by their number in the font, and all missing letters have one.
bool lacks(const sf::Font& font, char32_t letter, int size) {
    constexpr char32_t no_letter = 0xffff;
    return &font.getGlyph(letter, size, false) == &font.getGlyph(no_letter, size, false);
}

}  // namespace

void render(const DrawList& list, sf::RenderTarget& target) {
    static const sf::BlendMode premultiplied(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);
    std::vector<sf::Vertex> vertices;
    vertices.reserve(list.vertices.size());
    for (const auto& [position, color, texel] : list.vertices) {
        sf::Vertex& vertex = vertices.emplace_back();
        vertex.position = {position.x, position.y};
        vertex.color = {color.r, color.g, color.b, color.a};
        vertex.texCoords = {texel.x, texel.y};
    }

    Rect clip;
    for (std::size_t i = 0; i < list.batches.size(); ++i) {
        const DrawList::Batch& batch = list.batches[i];
        if (batch.clip.w <= 0 || batch.clip.h <= 0) continue;
        if (batch.clip != clip) target.setView(view_clipped_to(clip = batch.clip, sf::Vector2f(target.getSize())));
        const std::size_t end = i + 1 < list.batches.size() ? list.batches[i + 1].first_vertex : vertices.size();
        sf::RenderStates states(batch.paint.is_premultiplied ? premultiplied : sf::BlendAlpha);
        states.texture = batch.paint.texture;
        target.draw(vertices.data() + batch.first_vertex, end - batch.first_vertex, sf::Triangles, states);
    }
}

struct Textures::Store {
    /// A picture or a layer.
    struct Kept {
        std::shared_ptr<const sf::Texture> texture;
        std::string picture;  ///< Its name, unless it is a layer.
        bool is_in_use = true;
    };

    std::vector<sf::Font> fonts;  ///< Regular, bold, and then those for letters that they lack.
    std::unordered_map<std::uint64_t, Glyph> glyphs;
    std::unordered_map<std::string, Kept> kept;
    std::unordered_map<std::string, std::shared_ptr<const sf::Texture>> stand_ins;
    std::unordered_map<std::string, std::future<Bitmap>> read_ahead;
    std::future<void> reader;

    Store() : fonts(assets::fonts().size()) {
        for (std::size_t i = 0; i < fonts.size(); ++i) {
            const std::string_view font = assets::fonts()[i].bytes;
            expect(fonts[i].loadFromMemory(font.data(), font.size()), "read a font");
        }
    }

    const sf::Font& font_for(char32_t letter, int size, bool is_bold) const {
        const sf::Font& usual = fonts[is_bold ? 1 : 0];
        if (!lacks(usual, letter, size)) return usual;
        const auto other = std::find_if(fonts.begin() + 2, fonts.end(),
                                        [&](const sf::Font& font) { return !lacks(font, letter, size); });
        return other != fonts.end() ? *other : usual;
    }

    Bitmap original_of(std::string_view name) {
        auto reading = read_ahead.extract(std::string(name));
        return reading ? reading.mapped().get() : decode_picture(name);
    }

    Patch find_or_make(std::string_view name, Vec2 size, auto&& make) {
        const std::string key = std::string(name) + '@' + std::to_string(static_cast<int>(size.x)) + 'x' +
                                std::to_string(static_cast<int>(size.y));
        auto found = kept.find(key);
        if (found == kept.end()) found = kept.emplace(key, make()).first;
        found->second.is_in_use = true;
        const sf::Texture* texture = found->second.texture.get();
        const sf::Vector2f texels(texture->getSize());
        return {{texture, true}, {0, 0, texels.x, texels.y}};
    }
};

Textures::Textures() : store_(std::make_unique<Store>()) {}

Textures::~Textures() = default;

const Glyph& Textures::glyph(char32_t letter, int size, bool is_bold) {
    const std::uint64_t key = std::uint64_t{letter} << 32 | static_cast<unsigned>(size * 2 + (is_bold ? 1 : 0));
    const auto [entry, is_new] = store_->glyphs.try_emplace(key);
    if (is_new && !is_unseen(letter)) {
        // The font has no minus sign, and its en dash is the same stroke.
        if (letter == U'−') letter = U'–';
        const sf::Font& font = store_->font_for(letter, size, is_bold);
        const sf::Glyph& glyph = font.getGlyph(letter, size, false);
        // With the clear texel that SFML leaves on each side, so that a turned letter has smooth edges.
        const sf::FloatRect texels(glyph.textureRect);
        entry->second = {
            .patch = {{&font.getTexture(size)}, Rect{texels.left, texels.top, texels.width, texels.height}.inset(-1)},
            .offset = {std::round(glyph.bounds.left) - 1, std::round(glyph.bounds.top) - 1},
            .advance = glyph.advance,
            .is_missing = lacks(font, letter, size)};
        if (texels.width == 0) entry->second.patch.texels = {};
    }
    return entry->second;
}

Patch Textures::picture(std::string_view name, Vec2 room) {
    return store_->find_or_make(name, room, [&]() -> Store::Kept {
        if (const auto old = store_->stand_ins.find(std::string(name)); old != store_->stand_ins.end())
            return {old->second, old->first};
        const Bitmap original = store_->original_of(name);
        const float scale = std::min({1.0F, room.x / original.width, room.y / original.height});
        const auto scaled = [scale](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
        const Bitmap small = shrink(original, scaled(original.width), scaled(original.height));
        auto texture = std::make_shared<sf::Texture>();
        expect(texture->create(small.width, small.height), "make a texture");
        texture->update(small.bytes.data());
        texture->setSmooth(true);
        return {texture, std::string(name)};
    });
}

/// On one thread, since each that has held a picture keeps that much memory.
void Textures::read_ahead(const std::vector<std::string>& names) {
    std::vector<std::packaged_task<Bitmap()>> tasks;
    for (const std::string& name : names)
        store_->read_ahead[name] = tasks.emplace_back([name] { return decode_picture(name); }).get_future();
    store_->reader = std::async(std::launch::async, [queue = std::move(tasks)]() mutable {
        for (auto& task : std::exchange(queue, {})) task();
    });
}

Patch Textures::layer(std::string_view key, Vec2 size, const std::function<DrawList()>& record) {
    return store_->find_or_make(key, size, [&] {
        const DrawList list = record();
        const auto target = std::make_shared<sf::RenderTexture>();
        expect(target->create(static_cast<unsigned>(size.x), static_cast<unsigned>(size.y)), "make a layer");
        target->setSmooth(true);
        target->clear(sf::Color::Transparent);
        render(list, *target);
        target->display();
        return Store::Kept{{target, &target->getTexture()}};
    });
}

void Textures::trim(float pixels) {
    for (const auto& [key, kept] : store_->kept) pixels -= kept.texture->getSize().x * kept.texture->getSize().y;
    if (pixels < 0) std::erase_if(store_->kept, [](const auto& entry) { return !entry.second.is_in_use; });
    for (auto& [key, kept] : store_->kept) kept.is_in_use = false;
}

void Textures::trim_letters(float pixels) {
    std::unordered_set<const sf::Texture*> atlases{nullptr};
    for (const auto& [key, glyph] : store_->glyphs) {
        const sf::Texture* atlas = glyph.patch.paint.texture;
        if (atlases.insert(atlas).second) pixels -= atlas->getSize().x * atlas->getSize().y;
    }
    if (pixels >= 0) return;
    store_->glyphs.clear();
    store_->fonts = Store().fonts;
}

void Textures::drop_layers() {
    std::erase_if(store_->kept, [](const auto& entry) { return entry.second.picture.empty(); });
}

void Textures::rescale() {
    const std::unique_ptr<Store> old = std::exchange(store_, std::make_unique<Store>());
    store_->stand_ins = std::move(old->stand_ins);
    store_->read_ahead = std::move(old->read_ahead);
    for (const auto& [key, kept] : old->kept) {
        if (kept.picture.empty()) continue;
        auto& largest = store_->stand_ins[kept.picture];
        if (!largest || largest->getSize().x < kept.texture->getSize().x) largest = kept.texture;
    }
}

void Textures::settle() {
    store_->stand_ins.clear();
    store_->kept.clear();
}

}  // namespace hanpan::ui

#pragma once

#include <optional>
#include <string>

#include "app/storage.hpp"
#include "app/text/language.hpp"

namespace hanpan {

/// What a player has chosen. Whatever is missing has its default, so a language never chosen follows the system's.
struct Choices {
    std::optional<std::string> name;
    std::optional<std::string> language;
    std::optional<bool> animations;
    std::optional<bool> sound;
    std::optional<int> volume;  ///< In percent, as are the next two.
    std::optional<int> animation_speed;
    std::optional<int> scale;  ///< 0 fits the window.
    std::optional<bool> reduced_motion;
    std::optional<bool> full_screen;
    std::optional<int> window_width;  ///< In pixels, as it was left.
    std::optional<int> window_height;

    static void describe(auto& self, auto& field) {
        field("name", self.name, json::if_set());
        field("language", self.language, json::if_set());
        field("animations", self.animations, json::if_set());
        field("sound", self.sound, json::if_set());
        field("volume", self.volume, json::if_set());
        field("animation_speed", self.animation_speed, json::if_set());
        field("scale", self.scale, json::if_set());
        field("reduced_motion", self.reduced_motion, json::if_set());
        field("full_screen", self.full_screen, json::if_set());
        field("window_width", self.window_width, json::if_set());
        field("window_height", self.window_height, json::if_set());
    }
};

/// The choices in settings.json, under those that flags make for one run.
class Settings {
public:
    Settings(const std::filesystem::path& folder, Choices flags);

    std::string name() const;
    /// By the player or by a flag. If not, name() is a stand-in.
    bool is_name_chosen() const;
    text::Language language() const;
    bool animations() const { return chosen(&Choices::animations).value_or(true); }
    bool sound() const { return chosen(&Choices::sound).value_or(true); }
    // In percent. A number that was edited to beyond its range counts as the nearest within it.
    int volume() const;
    int animation_speed() const;
    /// Pixels to a hundred units, where the window has room for that. 0 is as many as fit.
    int scale() const;
    bool reduced_motion() const { return chosen(&Choices::reduced_motion).value_or(false); }
    bool full_screen() const { return chosen(&Choices::full_screen).value_or(false); }
    /// 0 until the window has been resized.
    int window_width() const { return chosen(&Choices::window_width).value_or(0); }
    int window_height() const { return chosen(&Choices::window_height).value_or(0); }

    /// Takes effect and is saved at once: `settings.choose(&Choices::sound, false)`.
    template <class T>
    void choose(std::optional<T> Choices::* choice, T value) {
        saved_.*choice = std::move(value);
        (flags_.*choice).reset();
        file_.save(saved_);
    }

    std::optional<storage::Notice> take_notice() { return file_.take_notice(); }

private:
    template <class T>
    const std::optional<T>& chosen(std::optional<T> Choices::* choice) const {
        return flags_.*choice ? flags_.*choice : saved_.*choice;
    }

    storage::File file_;
    Choices saved_;
    Choices flags_;
    text::Language system_language_ = text::system_language();
};

}  // namespace hanpan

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

    static void describe(auto& self, auto& field) {
        field("name", self.name, json::if_set());
        field("language", self.language, json::if_set());
        field("animations", self.animations, json::if_set());
        field("sound", self.sound, json::if_set());
    }
};

/// The choices in settings.json, under those that flags make for one run.
class Settings {
public:
    Settings(const std::filesystem::path& folder, Choices flags);

    std::string name() const;
    text::Language language() const;
    bool animations() const { return chosen(&Choices::animations).value_or(true); }
    bool sound() const { return chosen(&Choices::sound).value_or(true); }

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

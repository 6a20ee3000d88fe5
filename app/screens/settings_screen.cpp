#include "app/screens/settings_screen.hpp"

#include "app/screens/home_screen.hpp"
#include "app/screens/page.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(App& app) : app_(app) {}

    void draw(Ui& ui) override {
        name_.draw(ui, [&] { draw_page(ui); });
    }

private:
    void draw_page(Ui& ui) {
        if (app_.is_covered()) ui.canvas.fill(ui.bounds(), theme::night);
        Rect page = page_of(ui).inset(172, 40);
        if (draw_title(ui, page, ui.say("settings"), ui.say("back"))) close();
        const auto row = [&](std::string_view setting) {
            Rect inside = panel(ui.canvas, page.cut_top(100, theme::gap)).inset(8, 12);
            const Rect control = inside.cut_right(300, 24);
            ui.canvas.text(ui.words().word("settings", setting), inside.row(0, 2), {theme::large});
            ui.canvas.text(ui.words().word("settings.about", setting), inside.row(1, 2),
                           {.size = theme::small, .color = theme::mute, .bold = false});
            return control;
        };
        name_button(ui, row("name"), app_.settings, name_);
        language_button(ui, row("language"), app_.settings);
        animation_switch(ui, row("animations"), app_.settings);
        sound_switch(ui, row("sound"), app_.settings);
        page.y += theme::gap;
        if (button(ui, page.cut_top(theme::button_height).cut_right(324), ui.say("done"), {.is_main = true})) {
            close();
        }
    }

    void close() { app_.is_covered() ? app_.uncover() : app_.go(home_screen(app_)); }

    App& app_;
    NameDialog name_;
};

}  // namespace

void language_button(Ui& ui, Rect box, Settings& settings) {
    // It names the other language in that language, for somebody who cannot read this one.
    const auto other = settings.language() == text::Language::ko ? text::Language::en : text::Language::ko;
    if (button(ui, box, text::Catalogue::of(other)("language"), {.key = Key::l})) {
        settings.choose(&Choices::language, std::string(name_of(other)));
    }
}

void animation_switch(Ui& ui, Rect box, Settings& settings) {
    if (toggle(ui, box, ui.say("settings.animations"), settings.animations(), {.key = Key::a})) {
        settings.choose(&Choices::animations, !settings.animations());
    }
}

void sound_switch(Ui& ui, Rect box, Settings& settings) {
    if (toggle(ui, box, ui.say("settings.sound"), settings.sound(), {.key = Key::m})) {
        settings.choose(&Choices::sound, !settings.sound());
    }
}

void name_button(Ui& ui, Rect box, Settings& settings, NameDialog& dialog) {
    if (button(ui, box, ui.say("name.is", {{"name", settings.name()}}), {.key = Key::n})) {
        dialog.open("name.yours", settings.name(),
                    [&settings](const std::string& name) { settings.choose(&Choices::name, name); });
    }
}

std::unique_ptr<Screen> settings_screen(App& app) {
    return std::make_unique<SettingsScreen>(app);
}

void open_settings(App& app) {
    app.cover(settings_screen(app));
}

}  // namespace hanpan::screens

#include "app/screens/settings_screen.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "app/screens/home_screen.hpp"
#include "app/screens/page.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float row_height = 88;
constexpr TextStyle remark{.size = theme::small, .color = theme::mute, .bold = false};

constexpr std::array scales{0, 80, 100, 125, 150, 175, 200, 250, 300};
constexpr std::array speeds{50, 75, 100, 150, 200, 300};

/// The step before or after `value`, which may have been edited to lie between two. It stops at the ends.
int step_from(int value, int way, std::span<const int> steps) {
    if (way > 0) return *std::min(std::ranges::upper_bound(steps, value), steps.end() - 1);
    return *(std::max(std::ranges::lower_bound(steps, value), steps.begin() + 1) - 1);
}

void ask_for_name(Settings& settings, NameDialog& dialog) {
    dialog.open("name.yours", settings.name(),
                [&settings](const std::string& name) { settings.choose(&Choices::name, name); });
}

/// A panel of settings, handed out row by row.
class Group {
public:
    Group(Ui& ui, Rect& column, std::string_view name, int rows)
        : ui_(ui),
          rest_(panel(ui.canvas, column.cut_top(54 + rows * row_height, theme::gap),
                      ui.words().word("settings.group", name))) {}

    /// Says what a setting is, or gives a warning about it, and returns the room for its control.
    Rect row(std::string_view setting, std::string_view warning = {}) {
        Rect box = rest_.cut_top(row_height);
        ui_.canvas.fill(Rect(box).cut_top(1), theme::raised);
        const Rect control = box.cut_right(236, 16).centred(236, 46);
        Rect words = box.inset(0, 14);
        ui_.canvas.text(ui_.words().word("settings", setting), words.cut_top(30), {theme::large});
        if (warning.empty()) {
            ui_.canvas.paragraph(ui_.words().word("settings.about", setting), words.inset(0, -2).moved({0, 4}), remark);
        } else {
            ui_.canvas.text(warning, words.cut_top(24), {theme::small, theme::gold});
        }
        return control;
    }

private:
    Ui& ui_;
    Rect rest_;
};

class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(App& app) : app_(app), settings_(app.settings) {}

    void draw(Ui& ui) override {
        if (app_.is_covered()) ui.canvas.fill(ui.bounds().inset(-20), theme::night);
        name_.draw(ui, [&] {
            Rect page = page_of(ui);
            if (draw_title(ui, page, ui.say("settings"), ui.say("back"))) close();
            Rect left = page.column(0, 2, 16);
            Rect right = page.column(1, 2, 16);
            draw_you(ui, {ui, left, "you", 2});
            draw_sound(ui, {ui, left, "sound", 2});
            draw_keys(ui, left);
            draw_display(ui, {ui, right, "display", 2});
            draw_motion(ui, {ui, right, "motion", 3});
            Rect foot = right.cut_bottom(theme::button_height);
            if (button(ui, foot.cut_right(252, 16), ui.say("done"), {.is_main = true})) close();
            ui.canvas.text(ui.say("settings.saved"), foot.inset(16, 0), remark);
        });
    }

private:
    void draw_you(Ui& ui, Group group) {
        const auto names = ui.canvas.naming({settings_.name()});
        if (button(ui, group.row("name"), settings_.name(), {.key = Key::n})) ask_for_name(settings_, name_);
        language_button(ui, group.row("language"), settings_);
    }

    void draw_sound(Ui& ui, Group group) {
        draw_switch(ui, group.row("sound"), &Choices::sound, settings_.sound(), Key::m);
        const int volume = slider(ui, "volume", group.row("volume"), settings_.volume(),
                                  settings_.sound() ? "" : ui.say("settings.needs_sound"));
        if (volume == settings_.volume()) return;
        settings_.choose(&Choices::volume, volume);
        ui.play(Sound::coin);
    }

    static void draw_keys(Ui& ui, Rect box) {
        const Rect inside = panel(ui.canvas, box, ui.say("settings.group.keys"));
        ui.canvas.paragraph(ui.say("settings.keys") + "\n\n" + ui.say("gamepad.buttons"), inside, remark);
    }

    void draw_display(Ui& ui, Group group) {
        draw_switch(ui, group.row("full_screen"), &Choices::full_screen, settings_.full_screen(), Key::f11);
        const int chosen = settings_.scale();
        const auto shown = static_cast<int>(std::lround(100 * ui.canvas.pixels_per_unit()));
        const Rect box = group.row("scale", shown < chosen ? ui.say("settings.scale.no_room", {{"n", shown}}) : "");
        Stepping ends;
        if (shown < chosen || shown >= scales.back()) ends.why_not_up = ui.say("settings.highest");
        const int way =
            stepper(ui, box, chosen == 0 ? ui.say("settings.scale.fit") : percent(ui, std::min(chosen, shown)), ends);
        if (way == 0) return;
        // From fitting the window, a step is to the next size that is larger or smaller than what the player sees.
        settings_.choose(&Choices::scale, step_from(chosen == 0 ? shown : std::min(chosen, shown), way, scales));
    }

    void draw_motion(Ui& ui, Group group) {
        draw_switch(ui, group.row("animations"), &Choices::animations, settings_.animations(), Key::a);
        const int speed = settings_.animation_speed();
        const int way = stepper(ui, group.row("animation_speed"), percent(ui, speed),
                                {.why_not = settings_.animations() ? "" : ui.say("settings.needs_animations"),
                                 .why_not_down = speed <= speeds.front() ? ui.say("settings.lowest") : "",
                                 .why_not_up = speed >= speeds.back() ? ui.say("settings.highest") : ""});
        if (way != 0) settings_.choose(&Choices::animation_speed, step_from(speed, way, speeds));
        draw_switch(ui, group.row("reduced_motion"), &Choices::reduced_motion, settings_.reduced_motion(), Key::r);
    }

    void draw_switch(Ui& ui, Rect box, std::optional<bool> Choices::* choice, bool is_on, Key key) {
        if (toggle(ui, box, ui.say(is_on ? "settings.on" : "settings.off"), is_on, {.key = key}))
            settings_.choose(choice, !is_on);
    }

    static std::string percent(const Ui& ui, int value) { return ui.say("settings.percent", {{"n", value}}); }

    void close() { app_.is_covered() ? app_.uncover() : app_.go(home_screen(app_)); }

    App& app_;
    Settings& settings_;
    NameDialog name_;
};

}  // namespace

void language_button(Ui& ui, Rect box, Settings& settings, Key key) {
    // It names the other language in that language, for somebody who cannot read this one.
    const auto other = settings.language() == text::Language::ko ? text::Language::en : text::Language::ko;
    if (button(ui, box, text::Catalogue::of(other)("language"), {.key = key})) {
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
    const auto names = ui.canvas.naming({settings.name()});
    if (button(ui, box, ui.say("name.is", {{"name", settings.name()}}), {.key = Key::n}))
        ask_for_name(settings, dialog);
}

std::unique_ptr<Screen> settings_screen(App& app) {
    return std::make_unique<SettingsScreen>(app);
}

void open_settings(App& app) {
    app.cover(settings_screen(app));
}

}  // namespace hanpan::screens

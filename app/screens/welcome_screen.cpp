#include "app/screens/welcome_screen.hpp"

#include "app/screens/home_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/settings_screen.hpp"
#include "app/ui/hangul_composer.hpp"
#include "app/ui/text_field.hpp"
#include "app/ui/widgets.hpp"
#include "net/player_text.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

class WelcomeScreen final : public Screen {
public:
    explicit WelcomeScreen(App& app) : app_(app) {}

    void draw(Ui& ui) override {
        Rect page = page_of(ui);
        Rect column = page.centred(520, page.h);
        ui.canvas.picture("art/splash", column.cut_top(316, 4).inset(-140, 0));
        ui.canvas.text(ui.say("hanpan"), column.cut_top(60), {theme::huge, theme::paper, Align::centre});
        ui.canvas.text(ui.say("home.motto"), column.cut_top(28, 28), {theme::large, theme::mute, Align::centre, false});

        Rect form = panel(ui.canvas, column.cut_top(230, theme::gap)).inset(8, 10);
        ui.canvas.text(ui.say("name.yours"), form.cut_top(36, 12), {theme::heading});
        field_.draw(ui, form.cut_top(theme::button_height, 4), app_.settings.name());
        const std::string scripts = HangulComposer::is_available() ? " " + ui.say("name.switch_script") : "";
        ui.canvas.text(ui.say("welcome.about_name") + scripts, form.cut_top(22, 8),
                       {theme::small, theme::mute, Align::left, false});
        if (button(ui, form, ui.say("welcome.go"), {.is_main = true})) {
            const std::string typed = net::clean_name(field_.text());
            app_.settings.choose(&Choices::name, typed.empty() ? app_.settings.name() : typed);
            app_.go(home_screen(app_));
        }
        language_button(ui, column.cut_top(44).centred(196, 44), app_.settings, Key::none);
    }

private:
    App& app_;
    TextField field_{"", net::longest_name};
};

}  // namespace

std::unique_ptr<Screen> welcome_screen(App& app) {
    return std::make_unique<WelcomeScreen>(app);
}

}  // namespace hanpan::screens

#include "app/screens/app.hpp"

#include "app/screens/chat_log.hpp"
#include "app/screens/question.hpp"
#include "app/screens/splash.hpp"
#include "app/storage_toast.hpp"
#include "app/ui/pad_keyboard.hpp"

namespace hanpan::screens {

using namespace ui;

struct App::Overlays {
    std::optional<Splash> splash;
    PadKeyboard keyboard;
    bool is_asking_to_quit = false;
    bool has_met_gamepad = false;
};

App::App(Settings kept, net::Listen where, net::Wake waker)
    : settings(std::move(kept)),
      listen(std::move(where)),
      wake(std::move(waker)),
      overlays_(std::make_unique<Overlays>()) {}

App::~App() = default;

void App::greet() {
    overlays_->splash.emplace();
}

void App::pass(Ui& ui, Vec2 size, double now, Event event) {
    if (event.index() != 0) overlays_->splash.reset();
    const bool is_first = screen_ == nullptr;
    const bool has_changed = change_screens();
    if (has_changed) ui.focus().clear();
    drawn_in_ = settings.language();
    ui.begin({.bounds = {0, 0, size.x, size.y},
              .now = now,
              .language = drawn_in_,
              .animates = settings.animations(),
              .event = overlays_->keyboard.take(std::move(event)),
              .animation_speed = settings.animation_speed() / 100.0F,
              .reduces_motion = settings.reduced_motion()});
    if (has_changed && !is_first) ui.ease_in();

    // Whoever presses the close button again, with the question in front of them, means it.
    if (ui.pending<Close>() != nullptr) {
        const bool was_asking = std::exchange(overlays_->is_asking_to_quit, true);
        if (was_asking || screen_->cost_of_quitting(ui.words()).empty()) quit();
        ui.focus().clear();
    }
    if (ui.pressed(Key::f11)) settings.choose(&Choices::full_screen, !settings.full_screen());
    {
        const auto inert = ui.inert(overlays_->is_asking_to_quit);
        const bool is_hidden = overlays_->splash && overlays_->splash->hides_all(ui);
        const auto clip = ui.canvas.clipped(is_hidden ? Rect{} : ui.bounds());
        draw_screens(ui);
    }
    if (overlays_->is_asking_to_quit) draw_quitting(ui);
    if (overlays_->splash && !overlays_->splash->draw(ui)) overlays_->splash.reset();
    overlays_->keyboard.draw(ui);
    if (ui.devices().is_gamepad_in_use && !std::exchange(overlays_->has_met_gamepad, true))
        ui.toast(ui.say("gamepad.buttons"));
    storage::toast(ui, settings.take_notice());
    ui.end();
}

bool App::change_screens() {
    const bool changes = next_ || next_cover_;
    // The cover goes first, since it may refer to the screen under it.
    if (changes) cover_ = std::exchange(next_cover_, std::nullopt).value_or(nullptr);
    if (next_) screen_ = std::move(next_);
    return changes;
}

void App::draw_screens(Ui& ui) {
    const Vec2 rise{0, ui.reduces_motion() ? 0 : 14 * (1 - ui.entrance())};
    const auto rising = ui.canvas.moved(cover_ ? Vec2{} : rise);
    {
        const auto inert = ui.inert(is_covered());
        screen_->draw(ui);
    }
    if (cover_) cover_->draw(ui);
}

void App::draw_quitting(Ui& ui) {
    const Question question{ui.say("quit.question"), screen_->cost_of_quitting(ui.words()), ui.say("quit.stay"),
                            ui.say("quit.quit"), Key::y};
    const Question::Answer answer = question.draw(ui);
    if (answer == Question::Answer::main) overlays_->is_asking_to_quit = false;
    if (answer == Question::Answer::other) quit();
}

}  // namespace hanpan::screens

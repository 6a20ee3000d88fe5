#include "app/frames.hpp"

#include "platform/platform.hpp"

namespace hanpan {
namespace {

/// How many windows' worth of pictures and layers are kept for later.
constexpr float kept_windows = 4;
/// And of letters, which are dropped only between screens, where a slower frame does not show.
constexpr float kept_letters = 1;
/// A scale that has lasted this long is no longer being dragged.
constexpr std::chrono::milliseconds settling_time{200};

}  // namespace

ui::Window::Shape window_shape(const Settings& settings) {
    return {settings.full_screen(), settings.scale() / 100.0F};
}

Frames::Frames(ui::Window& window, ui::Textures& textures, screens::App& app, std::function<void(ui::Cue)> play)
    : window_(window), textures_(textures), app_(app), play_(std::move(play)) {}

void Frames::draw() {
    do pass({});
    while (app_.is_changing());
    window_.show(canvas_.list());
    textures_.trim(kept_windows * window_.pixels().x * window_.pixels().y);
    if (std::exchange(has_changed_screen_, false)) platform::release_spare_memory();

    const std::string& reason = ui_.requests().attention;
    const bool is_marked = !reason.empty() && !window_.devices().is_in_front;
    window_.set_title((is_marked ? "● " + reason + " – " : "").append(window_title));
}

void Frames::wait(ui::Clock::time_point deadline) {
    const std::chrono::duration<double> wake(ui_.next_wake().value_or(ui_.now() + 3600));
    deadline = std::min({deadline, settles_at_, start_ + std::chrono::ceil<ui::Clock::duration>(wake)});
    for (ui::Event& event : window_.wait(deadline)) {
        take(std::move(event));
        // What an event began takes one more pass: a choice that the focus has moved to is picked, and a text field
        // that has closed lets go of the letter keys.
        pass({});
    }
}

void Frames::take(ui::Event event) {
    pass(std::move(event));
    if (ui_.requests().paste) pass(ui::Window::paste());
}

void Frames::pass(ui::Event event) {
    const Settings& settings = app_.settings;
    window_.reshape(window_shape(settings));
    window_.fit(app_.least_size());
    keep_textures_current();
    canvas_.begin(window_.pixels(), window_.pixels_per_unit());
    const std::chrono::duration<double> time = ui::Clock::now() - start_;
    app_.pass(ui_, window_.pixels() / window_.pixels_per_unit(), time.count(), std::move(event));

    for (ui::Cue cue : ui_.take_cues()) {
        cue.volume *= settings.volume() / 100.0F;
        if (settings.sound() && cue.volume > 0) play_(cue);
    }
    if (ui_.requests().copy) ui::Window::copy(*ui_.requests().copy);
}

void Frames::keep_textures_current() {
    if (app_.is_changing()) {
        textures_.trim_letters(kept_letters * window_.pixels().x * window_.pixels().y);
        window_.invalidate();
        has_changed_screen_ = true;
    }
    if (std::exchange(language_, app_.settings.language()) != app_.settings.language()) {
        textures_.drop_layers();
        window_.invalidate();
    }
    if (std::exchange(scale_, window_.pixels_per_unit()) != window_.pixels_per_unit()) {
        textures_.rescale();
        window_.invalidate();
        settles_at_ = ui::Clock::now() + settling_time;
    } else if (ui::Clock::now() >= settles_at_) {
        textures_.settle();
        window_.invalidate();
        settles_at_ = ui::Clock::time_point::max();
    }
}

}  // namespace hanpan

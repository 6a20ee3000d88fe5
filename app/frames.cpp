#include "app/frames.hpp"

namespace hanpan {
namespace {

/// How many windows' worth of pictures and layers are kept for later.
constexpr float kept_windows = 5;

}  // namespace

ui::Window::Shape window_shape(const Settings& settings) {
    return {settings.full_screen(), settings.scale() / 100.0F};
}

Frames::Frames(ui::Window& window, screens::App& app, std::function<void(ui::Cue)> play)
    : window_(window), app_(app), play_(std::move(play)) {}

void Frames::draw() {
    do pass({});
    while (app_.is_changing());
    window_.show(canvas_.list());
    textures_.trim(kept_windows * window_.pixels().x * window_.pixels().y);

    const std::string& reason = ui_.requests().attention;
    const bool is_marked = !reason.empty() && !window_.devices().is_in_front;
    window_.set_title((is_marked ? "● " + reason + " – " : "").append(window_title));
}

void Frames::wait(ui::Clock::time_point deadline) {
    const std::chrono::duration<double> wake(ui_.next_wake().value_or(ui_.now() + 3600));
    for (ui::Event& event : window_.wait(std::min(deadline, start_ + std::chrono::ceil<ui::Clock::duration>(wake))))
        take(std::move(event));
}

void Frames::take(ui::Event event) {
    pass(std::move(event));
    if (ui_.requests().paste) pass(ui::Window::paste());
}

void Frames::pass(ui::Event event) {
    const Settings& settings = app_.settings;
    window_.reshape(window_shape(settings));
    window_.fit(app_.least_size());
    if (const std::pair look{window_.pixels_per_unit(), settings.language()}; std::exchange(look_, look) != look) {
        textures_.clear();
        window_.invalidate();
    }
    canvas_.begin(window_.pixels(), window_.pixels_per_unit());
    const std::chrono::duration<double> time = ui::Clock::now() - start_;
    app_.pass(ui_, window_.pixels() / window_.pixels_per_unit(), time.count(), std::move(event));

    for (ui::Cue cue : ui_.take_cues()) {
        cue.volume *= settings.volume() / 100.0F;
        if (settings.sound() && cue.volume > 0) play_(cue);
    }
    if (ui_.requests().copy) ui::Window::copy(*ui_.requests().copy);
}

}  // namespace hanpan

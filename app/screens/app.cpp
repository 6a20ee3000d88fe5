#include "app/screens/app.hpp"

namespace hanpan::screens {

void App::pass(ui::Ui& ui, ui::Vec2 size, double now, ui::Event event) {
    if (next_) {
        screen_ = std::move(next_);
        ui.focus().clear();
    }
    drawn_in_ = settings.language();
    ui.begin({{0, 0, size.x, size.y}, now, drawn_in_, settings.animations(), std::move(event)});
    screen_->draw(ui);
    if (const auto notice = settings.take_notice()) {
        ui.toast(ui.words().word("storage", notice->trouble, {{"file", notice->file.string()}}));
    }
    ui.end();
}

}  // namespace hanpan::screens

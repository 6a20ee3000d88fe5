#include "app/screens/splash.hpp"

#include "app/ui/easing.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float fades_at = 0.4F;
constexpr float picture_gone_at = 0.65F;
constexpr float gone_at = 0.85F;

}  // namespace

bool Splash::hides_all(const Ui& ui) const {
    return ui.animates() && ui.now() - shown_at_.value_or(ui.now()) < fades_at;
}

bool Splash::draw(Ui& ui) {
    if (!shown_at_) shown_at_ = ui.now();
    const auto age = static_cast<float>(ui.now() - *shown_at_);
    if (age >= gone_at || !ui.animates()) return false;
    ui.wake_at(std::max(ui.now(), *shown_at_ + fades_at));

    Canvas& canvas = ui.canvas;
    if (!hides_all(ui)) canvas.fill(ui.bounds(), theme::night.faded(1 - ease_in_out(between(age, fades_at, gone_at))));
    const auto fading = canvas.faded(1 - between(age, fades_at, picture_gone_at));
    Rect box = ui.bounds().centred(640, 490);
    canvas.picture("art/splash", box.cut_top(400));
    canvas.text(ui.say("hanpan"), box, {theme::huge, theme::paper, Align::centre});
    return true;
}

}  // namespace hanpan::screens

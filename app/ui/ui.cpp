#include "app/ui/ui.hpp"

#include <algorithm>

#include "app/ui/easing.hpp"

namespace hanpan::ui {
namespace {

constexpr double glide_seconds = 0.2;
constexpr double entrance_seconds = 0.22;
constexpr float note_padding = 12;

Vec2 note_size(Canvas& canvas, std::string_view text, const TextStyle& style, float widest) {
    const float width = std::min(widest, canvas.text_width(text, style));
    return {width + 2 * note_padding, canvas.paragraph_height(text, width, style) + 1.5F * note_padding};
}

void draw_note(Canvas& canvas, Rect box, std::string_view text, const TextStyle& style) {
    canvas.shadow(box.moved({0, 4}), theme::black.faded(0.5F), 10, 16);
    canvas.fill(box, theme::well, 10);
    canvas.outline(box, theme::gold.faded(0.8F), 1.5F, 10);
    canvas.paragraph(text, box.inset(note_padding, 0.75F * note_padding), style);
}

bool steers(PadButton button) {
    return button != PadButton::none && button != PadButton::start && button != PadButton::back;
}

}  // namespace

void Ui::begin(Pass pass) {
    pass_ = std::move(pass);
    // A key that was a short cut must not also type its letter into the field that it opened. The letter is the next
    // event, however many passes come between.
    if (pass_.event.index() != 0 && std::exchange(was_key_taken_, false)) {
        if (const auto* typed = pending<Typed>(); typed != nullptr && !typed->is_pasted) pass_.event = {};
    }
    if (pending<Click>() != nullptr) focus_.clear();
    if (const auto* press = pending<KeyPress>(); press != nullptr && is_steering_ && steers(press->button))
        pass_.event = {};
    is_steering_ = false;
    last_attention_ = std::exchange(requests_, {}).attention;
    was_typing_ = std::exchange(is_typing_, false);
    wake_.reset();
    tip_.clear();
    kept_from_tips_ = {};
    if (standing_toast().empty()) toast_.clear();
    does_reason_hold_ = false;
    focus_.begin_pass();
}

void Ui::end() {
    focus_.end_pass();
    if (const auto* press = pending<KeyPress>()) {
        switch (press->key) {
        case Key::left: focus_.move({-1, 0}); break;
        case Key::right: focus_.move({1, 0}); break;
        case Key::up: focus_.move({0, -1}); break;
        case Key::down: focus_.move({0, 1}); break;
        case Key::tab: focus_.step(press->with_shift ? -1 : 1); break;
        default: break;
        }
    }
    std::erase_if(glides_, [](const auto& entry) { return !entry.second.is_in_use; });
    for (auto& [id, glide] : glides_) glide.is_in_use = false;
    if (entrance() < 1) {
        // The first frame shows enough of the new scene to answer the key that led to it.
        canvas.fill(bounds(), theme::night.faded(0.8F * (1 - entrance())));
        keep_moving();
    }
    draw_notes();
    const std::string& reason = requests_.attention;
    if (!devices_.is_in_front && !reason.empty() && reason != last_attention_) play(Sound::your_turn);
}

float Ui::entrance() const {
    if (!eased_in_at_ || !animates()) return 1;
    return ease_out(between((now() - *eased_in_at_) * animation_speed(), 0, entrance_seconds));
}

void Ui::wake_at(double time) {
    wake_ = std::min(wake_.value_or(time), time);
}

float Ui::glide(std::string_view id, float target) {
    auto found = glides_.find(id);
    if (found == glides_.end()) found = glides_.emplace(id, Glide{target, target, 0}).first;
    Glide& glide = found->second;
    const float t = animates() ? std::min(1.0, (now() - glide.since) / glide_seconds) : 1;
    const float value = t < 1 ? mix(glide.from, glide.to, ease_out(t)) : glide.to;
    if (target != glide.to) glide = {value, target, now()};
    glide.is_in_use = true;
    if (!animates()) return target;
    if (value != target) keep_moving();
    return value;
}

bool Ui::pressed(Key key) {
    const auto* press = pending<KeyPress>();
    if (press == nullptr || press->key != key || press->with_control || (was_typing_ && types_text(key))) return false;
    take_event();
    return true;
}

bool Ui::clicked(Rect box) {
    const auto* click = pending<Click>();
    if (click == nullptr || !box.contains(click->at)) return false;
    take_event();
    return true;
}

bool Ui::pressed_anything() {
    if (pending<KeyPress>() == nullptr && pending<Click>() == nullptr) return false;
    take_event();
    return true;
}

float Ui::scrolled(Rect box) {
    const auto* scroll = pending<Scroll>();
    if (scroll == nullptr || !is_pointing_at(box)) return 0;
    const float notches = scroll->notches;
    take_event();
    return notches;
}

Control Ui::control(std::string_view id, Rect box, const Behaviour& behaviour) {
    return control(id, box, is_pointing_at(box), behaviour);
}

Control Ui::control(std::string_view id, Rect box, bool is_pointed_at, const Behaviour& behaviour) {
    // Under a move that is being shown, Enter will soon be its key again. Under a text field, Enter is the field's.
    if (is_inert_) return {.takes_enter = behaviour.is_main && !was_typing_};
    focus_.add({std::string(id), box, !behaviour.is_choice, behaviour.is_current ? 2 : behaviour.is_main ? 1 : 0});
    Control control{.is_hovered = is_pointed_at, .is_focused = focus_.is_on(id)};
    control.takes_enter = focus_.takes_enter() ? control.is_focused : behaviour.is_main;

    const bool by_short_cut = (!behaviour.leaves_key && pressed(behaviour.key)) ||
                              (control.takes_enter && !control.is_focused && pressed(Key::enter));
    const bool by_focus = control.is_focused && (pressed(Key::space) || (control.takes_enter && pressed(Key::enter)));
    const bool is_worked = by_short_cut || by_focus || (is_pointed_at && clicked(bounds()));
    const bool has_arrived = focus_.has_arrived_at(id);
    // After a move, Enter is the next main action again.
    if (by_short_cut || (by_focus && behaviour.is_main)) focus_.clear();

    if (behaviour.why_not.empty()) {
        control.is_pressed = is_worked || (behaviour.is_choice && has_arrived);
        if (control.is_pressed) play(Sound::click);
    } else if (is_worked) {
        toast(behaviour.why_not);
        refused_at_ = box;
        play(Sound::refused);
    } else if ((control.is_hovered || control.is_focused) && toast_ != behaviour.why_not) {
        tip(box, behaviour.why_not);
    }
    does_reason_hold_ |= behaviour.why_not == toast_;
    return control;
}

void Ui::tip(Rect beside, std::string text) {
    tip_beside_ = beside;
    tip_ = std::move(text);
}

void Ui::toast(std::string text) {
    constexpr double seconds_a_byte = 0.04;
    toast_until_ = now() + 2 + seconds_a_byte * text.size();
    toast_ = std::move(text);
    refused_at_.reset();
}

std::string_view Ui::standing_toast() const {
    const bool stands = now() < toast_until_ && (!refused_at_ || does_reason_hold_);
    return stands ? toast_ : std::string_view();
}

void Ui::take_event() {
    const auto* press = pending<KeyPress>();
    was_key_taken_ =
        press != nullptr && press->button == PadButton::none && !press->with_control && types_text(press->key);
    pass_.event = {};
}

Rect Ui::place_beside(Rect target, Vec2 size) const {
    const float x = std::clamp(target.centre().x - size.x / 2, 8.0F, bounds().w - size.x - 8);
    const float above = target.y - size.y - 8;
    const Rect box{x, above >= 8 ? above : target.bottom() + 8, size.x, size.y};
    if (!box.overlaps(kept_from_tips_)) return box;
    const Rect passed = target.overlaps(kept_from_tips_) ? kept_from_tips_ : target;
    const bool fits_right = passed.right() + size.x + 16 <= bounds().w;
    return {fits_right ? passed.right() + 8 : passed.x - size.x - 8, target.centre().y - size.y / 2, size.x, size.y};
}

void Ui::draw_notes() {
    if (!standing_toast().empty()) {
        const TextStyle style{.align = Align::centre};
        const Vec2 size = note_size(canvas, toast_, style, refused_at_ ? 360 : 640);
        const Rect at_top{(bounds().w - size.x) / 2, 104, size.x, size.y};
        draw_note(canvas, refused_at_ ? place_beside(*refused_at_, size) : at_top, toast_, style);
        wake_at(toast_until_);
        if (refused_at_ && refused_at_->overlaps(tip_beside_)) return;
    }
    if (!tip_.empty()) {
        const TextStyle style{.size = theme::small};
        const Rect box = place_beside(tip_beside_, note_size(canvas, tip_, style, 300));
        if (box.x >= 0 && !box.overlaps(kept_from_tips_)) draw_note(canvas, box, tip_, style);
    }
}

}  // namespace hanpan::ui

#include "app/ui/gamepad_keys.hpp"
#include "app/ui/window_size.hpp"
#include "tests/app/bare_ui.hpp"
#include "tests/catch.hpp"

using namespace hanpan::ui;
using namespace std::chrono_literals;

namespace {

struct Thumbs {
    GamepadKeys keys;
    GamepadKeys::Time now;

    std::string after(std::chrono::milliseconds time, const Gamepad& gamepad) {
        std::string names;
        for (const KeyPress& press : keys.read({&gamepad, 1}, now += time)) names += key_name(press.key);
        return names;
    }
};

}  // namespace

TEST_CASE_METHOD(Thumbs, "a held stick repeats, a trembling one presses once, and a held button never repeats") {
    CHECK(after(8ms, {.stick = {0.3F, 0.2F}}).empty());
    CHECK(after(8ms, {.stick = {0.7F, 0.2F}}) == "→");
    CHECK(after(8ms, {.stick = {0.5F, 0.7F}}).empty());
    CHECK(after(8ms, {.stick = {0.7F, 0}}).empty());
    CHECK(after(400ms, {.stick = {1, 0}, .buttons = 0b1}) == "→Enter");
    CHECK(after(2s, {.buttons = 0b11}) == "Esc");
}

TEST_CASE_METHOD(BareUi, "while a game steers by gamepads, only Start opens the menu") {
    const auto opens_menu = [&](PadButton button) {
        ui.claim_gamepads();
        ui.begin({.event = KeyPress{.key = Key::escape, .button = button}});
        return ui.pressed(Key::escape);
    };
    CHECK_FALSE(opens_menu(PadButton::b));
    CHECK(opens_menu(PadButton::start));
    CHECK(opens_menu(PadButton::none));
}

TEST_CASE_METHOD(BareUi, "a letter with Ctrl is not that letter's short cut") {
    ui.begin({.event = KeyPress{.key = Key::a, .with_control = true}});
    CHECK_FALSE(ui.pressed(Key::a));
}

TEST_CASE_METHOD(BareUi, "each new call for attention chimes once, and only while the window is not in front") {
    const auto chimes = [&](const char* reason, bool is_in_front) {
        devices.is_in_front = is_in_front;
        ui.begin({});
        ui.ask_for_attention(reason);
        ui.end();
        return !ui.take_cues().empty();
    };
    CHECK_FALSE(chimes("Your turn", true));
    CHECK_FALSE(chimes("Your turn", false));
    CHECK_FALSE(chimes("", false));
    CHECK(chimes("Your turn", false));
    CHECK_FALSE(chimes("Your turn", false));
}

TEST_CASE("the first size suits the desktop, and a chosen scale goes as far as there is room") {
    CHECK(suitable_size({1920, 1080}, 0) == Vec2{1280, 800});
    CHECK(suitable_size({3840, 2160}, 0) == Vec2{2880, 1800});
    CHECK(suitable_size({1024, 640}, 0) == Vec2{1024, 640});
    CHECK(suitable_size({1366, 768}, 0).y <= 768 - 60);
    CHECK(suitable_size({1920, 1080}, 3).y <= 1080 - 60);
    CHECK(scale_in({2560, 1600}, usual_units, 0) == 2);
    CHECK(scale_in({2560, 1600}, usual_units, 1.25F) == 1.25F);
    CHECK(scale_in({2560, 1600}, usual_units, 3) == 2);
}

TEST_CASE("a share of a colour that overshoots stops at its end") {
    CHECK(theme::white.faded(1.1F) == theme::white);
    CHECK(theme::white.faded(-0.1F).a == 0);
    CHECK(theme::black.towards(theme::white, 1.1F) == theme::white);
}

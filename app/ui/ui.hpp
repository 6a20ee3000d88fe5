#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/catalogue.hpp"
#include "app/ui/canvas.hpp"
#include "app/ui/focus.hpp"
#include "app/ui/input.hpp"
#include "app/ui/sound.hpp"

namespace hanpan::ui {

/// How a control can be worked, beside clicking it and moving the focus to it with the arrow keys.
struct Behaviour {
    Key key = Key::none;
    /// Enter presses it, unless the focus is on another button. A screen has one.
    bool is_main = false;
    /// It is one of several things to pick from, such as cards: the focus picks it by arriving, and leaves Enter to the
    /// main action.
    bool is_choice = false;
    /// It is the one that is picked now, where the arrow keys start from.
    bool is_current = false;
    /// If not empty it cannot be pressed, and says this when it is pointed at, focused or pressed.
    std::string why_not;
    /// Its key is shown, but left for the caller to ask for.
    bool leaves_key = false;
};

struct Control {
    bool is_hovered = false;
    bool is_focused = false;
    bool takes_enter = false;
    bool is_pressed = false;
};

/// What a pass has asked of the desktop.
struct Requests {
    std::optional<std::string> copy;
    bool paste = false;
    std::string attention;
};

/// What a screen is given to draw itself with and to ask what the player did. A screen keeps no widgets: it draws them
/// all on each pass, and acts on those that were pressed.
///
///     if (button(ui, box, ui.say("lobby.start"), {.is_main = true})) session.start();
///
/// There is one pass for each key or click, and one more that is shown. Then the window rests, unless the pass has
/// asked to keep moving.
class Ui {
public:
    Ui(Canvas& drawn_on, const Devices& devices) : canvas(drawn_on), devices_(devices) {}

    Canvas& canvas;

    struct Pass {
        Rect bounds;
        double now = 0;
        text::Language language = text::Language::en;
        bool animates = true;
        Event event;
        float animation_speed = 1;
        bool reduces_motion = false;
    };
    void begin(Pass pass);
    /// Moves the focus by any key that is left, and draws the tip and the toast.
    void end();

    Rect bounds() const { return pass_.bounds; }
    /// While the result lives, `box` stands for the whole window.
    Restore<Rect> confined(Rect box) { return {pass_.bounds, box}; }
    const text::Catalogue& words() const { return text::Catalogue::of(pass_.language); }
    std::string say(std::string_view key, std::initializer_list<text::Blank> blanks = {}) const {
        return words()(key, blanks);
    }

    /// Seconds since the program started.
    double now() const { return pass_.now; }
    /// False if the player has turned animation off.
    bool animates() const { return pass_.animates; }
    /// How many times faster than usual a move is played. The table's stage runs at this speed already.
    float animation_speed() const { return pass_.animation_speed; }
    /// The player still wants to see what happens, but with nothing that shakes, flashes, zooms, or flies about for
    /// show. Fade instead. It is true with animation off, too.
    bool reduces_motion() const { return pass_.reduces_motion || !pass_.animates; }
    void keep_moving() { wake_at(now()); }
    void wake_at(double time);
    std::optional<double> next_wake() const { return wake_; }
    /// A number that glides to `target` in a fifth of a second. `id` is unique on the screen.
    float glide(std::string_view id, float target);
    /// What is drawn from now on is a new scene, which eases in. It takes input at once.
    void ease_in() { eased_in_at_ = now(); }
    /// How far the scene has eased in, from 0 to 1.
    float entrance() const;

    // Each event is taken by the first to ask for it.
    /// Not with Ctrl.
    bool pressed(Key key);
    bool clicked(Rect box);
    bool pressed_anything();
    float scrolled(Rect box);
    /// The event of this pass if it is of that kind, for what the calls above cannot tell. It stays until it is taken.
    template <class Kind>
    const Kind* pending() const {
        return is_inert_ ? nullptr : std::get_if<Kind>(&pass_.event);
    }
    void take_event();
    /// Keeps letters and digits from acting as short cuts while a text field wants them.
    void claim_typing() { is_typing_ |= !is_inert_; }
    /// Whether a text field has claimed it in this pass.
    bool is_typing() const { return is_typing_; }
    /// Whether a field elsewhere on the screen has the keys that would work what is being drawn.
    bool are_keys_taken() const { return is_inert_ && was_typing_; }
    /// Keeps gamepads from pressing keys, but for Start and Back, while a game steers by them.
    void claim_gamepads() { is_steering_ |= !is_inert_; }

    void copy(std::string text) { requests_.copy = std::move(text); }
    /// The clipboard's text comes to the next pass as a Typed event, as it does after Ctrl+V.
    void paste() { requests_.paste = true; }
    /// Call it on every pass for as long as the reason holds: `ui.ask_for_attention(ui.say("your_turn"))`. While the
    /// window is not in front, its title starts with the reason, and a new reason chimes once.
    void ask_for_attention(std::string reason) { requests_.attention = std::move(reason); }
    /// Those of this pass.
    const Requests& requests() const { return requests_; }

    bool is_pointing_at(Rect box) const { return !is_inert_ && box.contains(pointer()); }
    bool is_dragging() const { return devices_.is_dragging; }
    Vec2 pointer() const { return devices_.pointer; }
    /// What is held down, whether or not this is inert.
    const Devices& devices() const { return devices_; }

    /// Makes a box pressable. It draws nothing. `id` is unique on the screen, and `box` is in the window's own units,
    /// whatever the canvas's transform.
    Control control(std::string_view id, Rect box, const Behaviour& behaviour = {});
    /// For a control that is not a rectangle: the caller says whether the pointer is on it.
    Control control(std::string_view id, Rect box, bool is_pointed_at, const Behaviour& behaviour);
    Focus& focus() { return focus_; }

    /// What is drawn while the result lives takes no input, as is right for whatever lies under a dialog.
    Restore<bool> inert(bool is_inert = true) { return {is_inert_, is_inert_ || is_inert}; }
    bool is_inert() const { return is_inert_; }

    /// A note beside a box, for this pass, above everything else.
    void tip(Rect beside, std::string text);
    /// For this pass, so that no tip hides words that matter more.
    void keep_tips_off(Rect box) { kept_from_tips_ = box; }
    /// A note at the top of the window, for a few seconds.
    void toast(std::string text);
    /// The toast that this pass ends with, if any. One that says why a control cannot be pressed stands beside it, and
    /// goes with its reason.
    std::string_view standing_toast() const;

    void play(Cue cue) { cues_.push_back(cue); }
    void play(Sound sound) { play(Cue{sound}); }
    std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

private:
    struct Glide {
        float from;
        float to;
        double since;
        bool is_in_use;
    };

    Rect place_beside(Rect target, Vec2 size) const;
    void draw_notes();

    const Devices& devices_;
    Pass pass_;
    Focus focus_;
    std::optional<double> wake_;
    std::map<std::string, Glide, std::less<>> glides_;
    std::vector<Cue> cues_;
    bool is_inert_ = false;
    bool is_typing_ = false;
    bool was_typing_ = false;
    bool was_key_taken_ = false;
    bool is_steering_ = false;
    std::optional<double> eased_in_at_;
    Requests requests_;
    std::string last_attention_;

    Rect tip_beside_;
    Rect kept_from_tips_;
    std::string tip_;
    std::string toast_;
    double toast_until_ = 0;
    std::optional<Rect> refused_at_;  ///< The control whose reason the toast is.
    bool does_reason_hold_ = false;   ///< In this pass.
};

}  // namespace hanpan::ui

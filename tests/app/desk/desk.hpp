#pragma once

#include <array>
#include <functional>
#include <set>
#include <utility>

#include "app/screens/app.hpp"
#include "app/ui/textures.hpp"
#include "tests/app/desk/proofreader.hpp"
#include "tests/scratch_folder.hpp"

namespace hanpan::screens {

/// The whole program with an empty home folder, no window, and a clock of its own. It is worked as a player would work
/// it, by keys and by the words on the screen. It needs a display only for its textures.
class Desk {
public:
    static constexpr ui::Vec2 usual{1280, 800};
    static constexpr std::array<ui::Vec2, 2> extremes{{{1024, 640}, {3840, 2160}}};

    /// It opens at the first run's screen.
    explicit Desk(Choices choices = {});

    App& app() { return app_; }
    std::string_view toast() const { return ui_.standing_toast(); }
    double now() const { return now_; }
    ui::Devices& devices() { return devices_; }
    const ui::DrawList& last_frame() const { return canvas_.list(); }
    /// The sounds that have been played since this was last asked.
    std::set<ui::Sound> take_sounds() { return std::exchange(sounds_, {}); }
    std::string say(std::string_view key, std::initializer_list<text::Blank> blanks = {}) const;

    void go(std::unique_ptr<Screen> screen);
    void take(ui::Event event);
    void press(ui::Key key) { take(ui::KeyPress{key}); }
    void type(std::string_view utf8);
    void point_at(ui::Vec2 place);
    /// Each of these throws std::runtime_error, with all that the screen says, if it does not come to say that.
    void click(std::string_view words);
    void wait_for(std::string_view words);
    void wait_until(const std::function<bool()>& holds);
    bool shows(std::string_view words);
    /// Where the topmost line that begins so is, in units.
    std::optional<ui::Vec2> find(std::string_view words);

    /// Moves the clock on, and draws.
    void pass_time(double seconds);
    /// Until motion has ended and toasts have gone, or for some seconds if the screen never rests.
    void settle();

    enum class Moment {
        still,
        under_a_note,  ///< A tip or the guide's speech floats over the screen, and may hide a part of a line.
        moving,        ///< What flies may pass over text, and off the screen.
    };
    /// Reads the screen in both languages, at the least and the greatest size. If HANPAN_FAULTS names a folder, each
    /// frame with a new fault is saved there; if HANPAN_GALLERY does, every frame of the least size.
    void proofread(std::string_view screen, Moment moment = Moment::still);
    /// Likewise with the pointer at each of these places, for the tips and previews that open over the screen.
    void proofread_tips(std::string_view screen, ui::Vec2 spacing);
    const std::set<std::string>& faults() const { return faults_; }

    /// Saves the screen as the window would draw it.
    void photograph(const std::filesystem::path& png, ui::Vec2 pixels = usual);

private:
    void pass(ui::Vec2 pixels, ui::Event event = {});
    void note_lines(ui::Vec2 pixels);
    ui::Proofreader read(ui::Vec2 pixels);
    void note_faults(std::string_view screen, ui::Vec2 pixels, Moment moment);

    ScratchFolder home_;
    App app_;
    ui::Devices devices_;
    ui::Textures textures_;
    ui::Canvas canvas_{textures_};
    ui::Ui ui_{canvas_, devices_};
    std::vector<ui::WrittenLine> lines_;
    std::set<ui::Sound> sounds_;
    double now_ = 0;
    std::set<std::string> faults_;
    std::set<std::string> faults_met_;  ///< Without where they were met, so that each is told once.
};

}  // namespace hanpan::screens

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/chapter.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::games {

constexpr ui::Vec2 illustration_size{820, 580};

/// Draws in a box of `illustration_size`.
using Illustration = std::function<void(ui::Ui&, ui::Rect)>;

/// One page of a game's illustrated rules, in one language.
struct RulesPage {
    std::string title;
    std::string body;  ///< A line for each paragraph.
    Illustration illustrate;
};

/// Each chapter with its picture.
std::vector<RulesPage> illustrated(const std::vector<text::Chapter>& chapters,
                                   const std::vector<Illustration>& pictures);

// What illustrations are labelled with.

/// A few words on a pill.
void draw_tag(ui::Canvas& canvas, std::string_view words, ui::Vec2 centre, ui::Color color = ui::theme::paper);
/// The same, with a line to what it names.
void draw_callout(ui::Canvas& canvas, std::string_view words, ui::Vec2 centre, ui::Vec2 target,
                  ui::Color color = ui::theme::paper);
/// A heading and some lines under it, centred at the top of the box.
void draw_caption(ui::Canvas& canvas, std::string_view heading, std::string_view detail, ui::Rect box,
                  ui::Color color = ui::theme::paper);
/// From one step of an illustration to the next.
void draw_step_arrow(ui::Canvas& canvas, ui::Vec2 from, ui::Vec2 to, ui::Color color = ui::theme::mute);

}  // namespace hanpan::games

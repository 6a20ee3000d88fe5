#pragma once

#include <functional>
#include <string_view>

#include "app/text/storyteller.hpp"
#include "app/ui/ui.hpp"
#include "engine/review/review.hpp"

namespace hanpan::screens {

/// A finished game looked back on: the chance to win through it, its turning points, luck and choices, and the box
/// score. It is made for one pass.
struct ReviewPage {
    ui::Ui& ui;
    const text::Voice& voice;
    std::string_view game;
    const json::Value& last_view;
    const Outcome& outcome;
    const Review& review;
    bool can_go_back = false;  ///< To a turning point, as a replay can.
    /// May cut what it needs from the room for the chart.
    std::function<void(ui::Rect&)> share_chart;

    /// Returns the version of a turning point that was pressed.
    std::optional<std::int64_t> draw(ui::Rect box) const;

    // review_chart.cpp
    void draw_chart(ui::Rect box, std::span<const TurningPoint> turns) const;
    void draw_turning_point(ui::Rect box, int number, const TurningPoint& point) const;

    // review_page.cpp
    void draw_standings(ui::Rect box) const;
    void draw_standing(ui::Rect row, const Side& side) const;
    void draw_box_score(ui::Rect box) const;
};

}  // namespace hanpan::screens

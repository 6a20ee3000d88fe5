#pragma once

#include <functional>

#include "app/screens/app.hpp"
#include "app/screens/party.hpp"
#include "app/text/storyteller.hpp"

namespace hanpan {
struct Review;
}

namespace hanpan::screens {

/// Who won and how everyone did, above the finished board, with the evening's tally and what comes next.
class Result {
public:
    /// If somebody ended the game early, it says that in place of who won.
    Result(Party& party, net::Snapshot last, std::optional<std::string> ended_by, double now,
           std::function<void(const ui::Ui&)> leave);

    /// With no `review`, it is only the standings. Returns false if the player would rather look at the board.
    bool draw(ui::Ui& ui, const text::Voice& voice, std::string_view note, const Review* review);
    std::optional<std::int64_t> picked_move() const { return picked_move_; }

private:
    void ignore_leftovers(ui::Ui& ui);
    // These return the row for the lesser buttons.
    ui::Rect draw_brief(ui::Ui& ui, const text::Voice& voice, std::string_view note, float entrance);
    ui::Rect draw_reviewed(ui::Ui& ui, const text::Voice& voice, std::string_view note, const Review& review,
                           float entrance);

    std::string headline(const text::Voice& voice) const;
    std::string ending(const text::Voice& voice) const;
    void draw_emblem(ui::Canvas& canvas, ui::Rect box, float entrance) const;
    void draw_standings(ui::Ui& ui, ui::Rect box, const text::Voice& voice) const;
    void draw_main_action(ui::Ui& ui, ui::Rect box);
    /// Returns whether the player asked to see the board.
    bool draw_buttons(ui::Ui& ui, ui::Rect row);
    float chat_width() const;
    bool has_tally() const;
    bool is_replay() const { return party_.session == nullptr; }

    Party& party_;
    net::Snapshot last_;
    std::optional<std::string> ended_by_;
    int seats_;
    double shown_at_;
    double pressed_at_;
    std::optional<std::int64_t> picked_move_;
    ui::Rect bubbles_room_;  ///< As of this pass.
    std::optional<ui::Vec2> pointer_at_first_;
    std::function<void(const ui::Ui&)> leave_;
};

}  // namespace hanpan::screens

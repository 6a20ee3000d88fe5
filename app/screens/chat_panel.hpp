#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/screens/chat_log.hpp"
#include "app/ui/text_field.hpp"
#include "net/player_text.hpp"

namespace hanpan::screens {

struct Party;

/// Talking at a table. A page either docks the whole panel, or shows two buttons that bring it up. Its keys are F2 and
/// F3, since the games have all the letters.
class ChatPanel {
public:
    ChatLog log;

    /// Draws `under`, and above it whatever is open. It has the first claim to its keys and buttons, so that they work
    /// while a move is being shown.
    void draw(ui::Ui& ui, Party& party, const std::function<void()>& under);

    /// `under` calls these, to say where it goes. The last one drawn counts.
    void dock(ui::Ui& ui, ui::Rect box, Party& party);
    void draw_buttons(ui::Ui& ui, ui::Rect row);
    /// Where there is no room for the buttons, the keys and the bubbles still work.
    void stand_at(ui::Rect row);
    /// After either of those: a stretch above the buttons that no bubble may cover, since it has controls. Returns how
    /// much of the room between the two the bubbles take.
    float keep_clear(ui::Ui& ui, ui::Rect stretch, const Party& party);
    /// Or else, where all above the buttons is to be read: the room that the page leaves for the bubbles and the
    /// drawer.
    void put_bubbles_in(ui::Rect room) { bubbles_room_ = room; }
    bool is_drawer_open() const { return open_ == Open::field; }
    bool needs_room(ui::Ui& ui, const Party& party) const;

private:
    enum class Open { nothing, field, reactions };

    void take_input(ui::Ui& ui, Party& party);
    ui::Rect drawer(const ui::Ui& ui) const;
    ui::Rect room_for_bubbles(float top, float bottom) const;
    void toggle(ui::Ui& ui, Open wanted);
    void draw_panel(ui::Ui& ui, ui::Rect box, Party& party);
    void draw_field(ui::Ui& ui, ui::Rect box, Party& party);
    void draw_reactions(ui::Ui& ui, ui::Rect row, Party& party);
    void react(ui::Ui& ui, Party& party, net::Reaction reaction);

    /// A field cannot be moved, and a party can.
    std::unique_ptr<ui::TextField> field_ = std::make_unique<ui::TextField>("", net::longest_chat);
    Open open_ = Open::nothing;
    double may_react_at_ = 0;

    // As of the last pass.
    std::optional<ui::Rect> dock_;
    std::optional<ui::Rect> buttons_;
    ui::Rect kept_clear_;
    std::optional<ui::Rect> bubbles_room_;
    bool are_buttons_in_reach_ = false;
};

}  // namespace hanpan::screens

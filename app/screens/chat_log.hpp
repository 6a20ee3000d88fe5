#pragma once

#include <deque>
#include <variant>
#include <vector>

#include "app/screens/scrollback.hpp"
#include "app/text/party_talk.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// What has been said at a table, and who has come and gone, while this computer was there.
class ChatLog {
public:
    using News = std::variant<net::Chat, text::Change>;

    /// What was said here needs no reading.
    void add(News news, double now, bool is_own = false);
    /// How many lines and reactions have come since the log was last drawn whole.
    int unread() const { return unread_; }

    /// The newest at the bottom.
    void draw(ui::Ui& ui, ui::Rect box, const net::Roster& roster);
    /// For while the log is out of sight: the newest stand in `room` for a few seconds. One that is too tall for it
    /// stands alone in `spare`, and covers what lies between only if it fits neither.
    void draw_bubbles(ui::Ui& ui, ui::Rect room, ui::Rect spare, const net::Roster& roster) const;
    /// How much of `room` they take.
    float height_of_bubbles(ui::Ui& ui, ui::Rect room, const net::Roster& roster) const;

private:
    struct Entry {
        News news;
        double came_at;
    };

    struct Bubble {
        const Entry& entry;
        ui::Rect box;
    };

    std::vector<Bubble> bubbles(ui::Ui& ui, ui::Rect room, ui::Rect spare, const net::Roster& roster) const;

    std::deque<Entry> entries_;  ///< The newest first.
    int unread_ = 0;
    Scrollback scrollback_{Scrollback::Newest::at_bottom};
    std::size_t unseen_ = 0;  ///< How many entries have come since it was last drawn.
};

void draw_reaction(ui::Canvas& canvas, ui::Rect box, net::Reaction reaction);

}  // namespace hanpan::screens

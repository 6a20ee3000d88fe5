#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "app/screens/scrollback.hpp"
#include "app/text/remark.hpp"
#include "app/text/storyteller.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// What has happened, newest first. It keeps events rather than sentences, so the whole story follows a change of
/// language.
class StoryPanel {
public:
    explicit StoryPanel(const text::Storyteller& storyteller) : storyteller_(storyteller) {}

    void add(const text::Voice& voice, const json::Value& event);
    void add(const text::Catalogue& say, const text::Remark& remark);
    void draw(ui::Ui& ui, ui::Rect box, const text::Voice& voice);

private:
    struct Entry {
        std::string event;  ///< As text, which does not keep the rest of its message alive.
        text::Language language;
        text::Line line;
        std::optional<text::Remark> remark;  ///< In place of an event.
    };

    void add(Entry entry);
    const text::Line& line_at(std::size_t index, const text::Voice& voice);
    /// The players of whom the same is told, one after another, from this entry back. They share one line.
    std::vector<std::string> sharers_at(std::size_t index, const text::Voice& voice);

    const text::Storyteller& storyteller_;
    std::deque<Entry> entries_;
    Scrollback scrollback_{Scrollback::Newest::at_top};
};

float story_line_height(ui::Canvas& canvas, const text::Line& line, float width);

/// Draws the line at the top of `box` and cuts it off, or returns false if there is no room for it.
bool draw_story_line(ui::Canvas& canvas, ui::Rect& box, const text::Line& line, float gap);

}  // namespace hanpan::screens

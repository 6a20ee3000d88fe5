#include "app/screens/story_panel.hpp"

#include <utility>

#include "app/text/grammar.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr std::size_t most_entries = 1000;
constexpr float mark_width = 22;
constexpr float entry_gap = 9;
constexpr TextStyle headline_style{.size = theme::small};
constexpr TextStyle detail_style{.size = theme::small, .color = theme::mute, .bold = false};

}  // namespace

float story_line_height(Canvas& canvas, const text::Line& line, float width) {
    return canvas.paragraph_height(line.headline, width - mark_width, headline_style) +
           canvas.paragraph_height(line.detail, width - mark_width, detail_style);
}

bool draw_story_line(Canvas& canvas, Rect& box, const text::Line& line, float gap) {
    const float height = story_line_height(canvas, line, box.w);
    if (height > box.h) return false;

    Rect entry = box.cut_top(height, gap);
    const Vec2 mark = entry.cut_left(mark_width).corner() + Vec2{7, 10};
    line.seat ? seat_mark(canvas, *line.seat, mark, 6) : canvas.circle(mark, 3, theme::mute);
    const float headline = canvas.paragraph_height(line.headline, entry.w, headline_style);
    canvas.paragraph(line.headline, entry.cut_top(headline), headline_style);
    canvas.paragraph(line.detail, entry, detail_style);
    return true;
}

void StoryPanel::add(const text::Voice& voice, const json::Value& event) {
    std::optional<text::Line> line = storyteller_.tell(voice, event);
    if (line) add({event.dump(), voice.say.language(), *std::move(line)});
}

void StoryPanel::add(const text::Catalogue& say, const text::Remark& remark) {
    add({{}, say.language(), remark.line(say), remark});
}

void StoryPanel::add(Entry entry) {
    entries_.push_front(std::move(entry));
    if (entries_.size() > most_entries) entries_.pop_back();
    scrollback_.show_newest();
}

void StoryPanel::draw(Ui& ui, Rect box, const text::Voice& voice) {
    scrollback_.draw(ui, box, entries_.size());
    if (entries_.empty()) ui.canvas.paragraph(ui.say("table.no_story"), box, detail_style);
    const Rect whole = box;
    for (std::size_t at = scrollback_.hidden(); at < entries_.size();) {
        const text::Line& line = line_at(at, voice);
        const std::vector<std::string> sharers = sharers_at(at, voice);
        if (sharers.size() > 1 &&
            draw_story_line(ui.canvas, box, {std::nullopt, line.headline, text::listed(sharers)}, entry_gap)) {
            at += sharers.size();
        } else if (draw_story_line(ui.canvas, box, line, entry_gap)) {
            ++at;
        } else {
            return scrollback_.hint_at_more(ui, whole);
        }
    }
}

const text::Line& StoryPanel::line_at(std::size_t index, const text::Voice& voice) {
    Entry& entry = entries_[index];
    if (std::exchange(entry.language, voice.say.language()) != voice.say.language()) {
        entry.line = entry.remark ? entry.remark->line(voice.say)
                                  : storyteller_.tell(voice, json::Value::parse(entry.event)).value();
    }
    return entry.line;
}

std::vector<std::string> StoryPanel::sharers_at(std::size_t index, const text::Voice& voice) {
    Seats seats;
    std::vector<std::string> names;
    for (std::size_t at = index; at < entries_.size(); ++at) {
        const text::Line& line = line_at(at, voice);
        const bool is_alike = line.headline == entries_[index].line.headline && line.detail.empty();
        if (!is_alike || !line.seat || seats.contains(*line.seat)) break;
        seats.push_back(*line.seat);
        names.insert(names.begin(), voice.name(*line.seat).text);
    }
    return names;
}

}  // namespace hanpan::screens

#include "app/screens/chat_log.hpp"

#include <algorithm>
#include <ranges>

#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr std::size_t most_entries = 500;
constexpr std::size_t most_bubbles = 3;
constexpr float name_height = 20;
constexpr float mark_width = 18;
constexpr float bubble_padding = 10;
constexpr float bubble_picture = 40;
constexpr float pop_seconds = 0.3F;
constexpr TextStyle said_style{.size = theme::small, .bold = false};
constexpr TextStyle change_style{.size = theme::small, .color = theme::mute, .bold = false};

/// One entry, as large in the log as in a bubble but for its picture.
struct Remark {
    Ui& ui;
    const ChatLog::News& news;
    double age;
    float picture_size;

    float height(float width) const {
        const auto* chat = std::get_if<net::Chat>(&news);
        if (!chat) return ui.canvas.paragraph_height(change(), width, change_style);
        if (chat->reaction) return picture_size;
        return name_height + ui.canvas.paragraph_height(chat->text, width - mark_width, said_style);
    }

    /// Long enough to read.
    double seconds_in_bubble() const {
        const auto* chat = std::get_if<net::Chat>(&news);
        return chat && !chat->reaction ? std::min(12.0, 5 + 0.05 * chat->text.size()) : 3.5;
    }

    void draw(Rect box, const net::Roster& roster) const {
        const auto* chat = std::get_if<net::Chat>(&news);
        if (!chat) return void(ui.canvas.paragraph(change(), box, change_style));
        if (chat->reaction) {
            box.cut_left(draw_name({box.x, box.y, box.w - picture_size - 10, box.h}, chat->name, roster), 10);
            return draw_popping(box.cut_left(picture_size), *chat->reaction);
        }
        draw_name(box.cut_top(name_height), chat->name, roster);
        box.cut_left(mark_width);
        ui.canvas.paragraph(chat->text, box, said_style);
    }

    std::string change() const { return std::get<text::Change>(news).sentence(ui.words()); }

    /// Returns the width that it took.
    float draw_name(Rect box, const std::string& name, const net::Roster& roster) const {
        const Vec2 mark = box.cut_left(mark_width).at(0.33F, 0.5F);
        const auto found = std::ranges::find(roster.seats, name, &net::Occupant::name);
        Color color = theme::mute;
        if (found == roster.seats.end()) {
            ui.canvas.ring(mark, 5, 1.5F, color);
        } else {
            const Seat seat(static_cast<int>(found - roster.seats.begin()));
            seat_mark(ui.canvas, seat, mark, 6);
            color = theme::seat_color(seat);
        }
        return mark_width + ui.canvas.text(name, box, {theme::small, color});
    }

    void draw_popping(Rect box, net::Reaction reaction) const {
        const float t = ui.reduces_motion() ? 1 : between(age, 0, pop_seconds);
        if (t < 1) ui.keep_moving();
        const auto popping = ui.canvas.scaled(box.centre(), t < 1 ? std::max(0.05F, overshoot(t)) : 1);
        draw_reaction(ui.canvas, box, reaction);
    }
};

}  // namespace

void draw_reaction(Canvas& canvas, Rect box, net::Reaction reaction) {
    canvas.picture("art/reactions/" + std::string(name_of(reaction)), box);
}

void ChatLog::add(News news, double now, bool is_own) {
    if (std::holds_alternative<net::Chat>(news) && !is_own) ++unread_;
    // A line gets its seat's mark by its speaker's name.
    if (const auto* change = std::get_if<text::Change>(&news); change && change->kind == text::Change::Kind::renamed) {
        for (Entry& entry : entries_) {
            auto* chat = std::get_if<net::Chat>(&entry.news);
            if (chat && chat->name == change->name) chat->name = change->new_name;
        }
    }
    entries_.push_front({std::move(news), now});
    if (entries_.size() > most_entries) entries_.pop_back();
    ++unseen_;
    scrollback_.keep_place();
}

void ChatLog::draw(Ui& ui, Rect box, const net::Roster& roster) {
    unread_ = 0;
    unseen_ = 0;
    scrollback_.draw(ui, box, entries_.size());
    if (entries_.empty()) ui.canvas.paragraph(ui.say("chat.empty"), box, change_style);
    const Rect whole = box;
    const auto first = entries_.begin() + scrollback_.hidden();
    for (auto entry = first; entry != entries_.end(); ++entry) {
        const Remark remark{ui, entry->news, ui.now() - entry->came_at, 34};
        const float height = remark.height(box.w);
        if (height > box.h && entry != first) return scrollback_.hint_at_more(ui, whole);
        remark.draw(box.cut_bottom(std::min(height, box.h), 7), roster);
    }
}

std::vector<ChatLog::Bubble> ChatLog::bubbles(Ui& ui, Rect room, Rect spare, const net::Roster& roster) const {
    // All but the newest leave a quarter of the room to what it is for.
    const float kept = room.h / 4;
    std::vector<Bubble> shown;
    for (const Entry& entry : entries_ | std::views::take(unseen_)) {
        if (shown.size() == most_bubbles) break;
        // In play, the link's own notes say who comes and goes.
        if (std::holds_alternative<text::Change>(entry.news) && roster.phase == net::TablePhase::playing) continue;
        const Remark remark{ui, entry.news, ui.now() - entry.came_at, bubble_picture};
        if (remark.age >= remark.seconds_in_bubble()) continue;
        const float height = remark.height(room.w - 2 * bubble_padding) + 2 * bubble_padding;
        if (height > room.h - (shown.empty() ? 0 : kept)) {
            const Rect overflowing{room.x, room.bottom() - height, room.w, height};
            if (shown.empty()) shown.push_back({entry, height <= spare.h ? spare.cut_bottom(height) : overflowing});
            break;
        }
        shown.push_back({entry, room.cut_bottom(height, 6)});
    }
    return shown;
}

float ChatLog::height_of_bubbles(Ui& ui, Rect room, const net::Roster& roster) const {
    const std::vector<Bubble> shown = bubbles(ui, room, {}, roster);
    return shown.empty() || shown.back().box.h > room.h ? 0 : room.bottom() - shown.back().box.y;
}

void ChatLog::draw_bubbles(Ui& ui, Rect room, Rect spare, const net::Roster& roster) const {
    for (const auto& [entry, box] : bubbles(ui, room, spare, roster)) {
        const Remark remark{ui, entry.news, ui.now() - entry.came_at, bubble_picture};
        ui.wake_at(entry.came_at + remark.seconds_in_bubble());
        ui.canvas.shadow(box.moved({0, 3}), theme::black.faded(0.5F), theme::radius, 12);
        ui.canvas.fill(box, theme::well, theme::radius);
        ui.canvas.outline(box, theme::mute.faded(0.5F), 1.5F, theme::radius);
        remark.draw(box.inset(bubble_padding), roster);
    }
}

}  // namespace hanpan::screens

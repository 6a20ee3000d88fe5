#include "app/screens/replay_screen.hpp"

#include <algorithm>
#include <ranges>

#include "app/screens/table_frame.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"
#include "engine/games.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float bar_height = 64;
constexpr int long_step = 10;

class ReplayScreen final : public Screen {
public:
    ReplayScreen(App& app, net::SavedGame game, std::function<void()> go_back)
        : app_(app), game_(std::move(game)), go_back_(std::move(go_back)) {
        const net::Heading& heading = game_.heading();
        party_.welcome = {.game = heading.game, .room = heading.room, .table = heading.table, .match = heading.match};
        party_.game = &game_named(heading.game);
        chronicle_ = std::make_shared<Chronicle>(heading.game, app.wake);
        if (chronicle_->is_kept()) chronicle_->add_all(game_);
    }

    Vec2 least_size() const override { return Screen::least_size() + Vec2{0, bar_height}; }

    void draw(Ui& ui) override {
        try {
            if (!table_) jump_to(0);
            Rect above = ui.bounds();
            // First, so that its keys are not taken to skip a move.
            draw_bar(ui, above.cut_bottom(bar_height).inset(20, 0).cut_top(bar_height - 16));
            const auto confined = ui.confined(above);
            table_->draw(ui);
            if (const auto version = table_->picked_move()) play_from(ui, *version);
            if (is_playing_) play_on(ui);
        } catch (const json::Error&) {
            give_up(ui);
        } catch (const std::out_of_range&) {
            give_up(ui);
        }
    }

private:
    int last() const { return static_cast<int>(game_.states()) - 1; }

    void draw_bar(Ui& ui, Rect bar) {
        const bool is_at_end = position_ == last();
        const char* verb = is_playing_ ? "replay.pause" : is_at_end ? "replay.again" : "replay.play";
        if (button(ui, bar.cut_right(260, 20), ui.say(verb), {.key = Key::space, .is_main = true})) {
            is_playing_ = !is_playing_;
            if (is_playing_ && is_at_end) jump_to(0);
        }
        int wanted = position_;
        if (button(ui, bar.cut_left(150, 8), ui.say("replay.back"), {.key = Key::left})) --wanted;
        if (button(ui, bar.cut_left(150, 20), ui.say("replay.next"), {.key = Key::right})) ++wanted;
        if (ui.pressed(Key::comma)) wanted -= long_step;
        if (ui.pressed(Key::period)) wanted += long_step;
        if (ui.pressed(Key::home)) wanted = 0;
        if (ui.pressed(Key::end)) wanted = last();
        ui.canvas.text(ui.say("replay.place", {{"n", position_}, {"of", last()}}), bar.cut_right(130, 20),
                       {theme::body, theme::mute, Align::right});
        wanted = std::clamp(scrub(ui, bar).value_or(wanted), 0, last());

        if (wanted == position_) return;
        is_playing_ = false;
        wanted == position_ + 1 && !table_->is_playing_a_move() ? step() : jump_to(wanted);
    }

    std::optional<int> scrub(Ui& ui, Rect box) {
        const Rect track = box.inset(10, box.h / 2 - 4);
        const float share = static_cast<float>(position_) / std::max(last(), 1);
        ui.canvas.fill(track, theme::raised, 4);
        ui.canvas.fill(Rect(track).cut_left(track.w * share), theme::gold, 4);
        ui.canvas.circle(track.at(share, 0.5F), is_scrubbing_ || ui.is_pointing_at(box) ? 12 : 10, theme::paper);

        is_scrubbing_ = ui.clicked(box) || (is_scrubbing_ && ui.is_dragging());
        if (!is_scrubbing_) return std::nullopt;
        return static_cast<int>(std::lround((ui.pointer().x - track.x) / track.w * last()));
    }

    void play_on(Ui& ui) {
        const double pause = ui.animates() ? 0.25 : 0.7;
        if (table_->is_playing_a_move()) next_move_at_ = ui.now() + pause;
        if (ui.now() < next_move_at_) return ui.wake_at(next_move_at_);
        next_move_at_ = ui.now() + pause;
        is_playing_ = position_ < last();
        if (is_playing_) step();
        ui.keep_moving();
    }

    void play_from(Ui& ui, std::int64_t version) {
        const auto is_earlier = [&](int position) { return game_.snapshot(position).version < version; };
        const auto positions = std::views::iota(1, std::max(1, last()));
        jump_to(static_cast<int>(std::ranges::partition_point(positions, is_earlier) - positions.begin()));
        is_playing_ = true;
        next_move_at_ = ui.now() + 1;
    }

    void step() {
        party_.roster = std::get<net::Roster>(game_.roster(++position_).news);
        table_->queue(game_.snapshot(position_));
    }

    void jump_to(int position) {
        position_ = position;
        party_.roster = std::get<net::Roster>(game_.roster(position).news);
        table_ = std::make_unique<TableFrame>(app_, party_, go_back_, chronicle_);
        table_->retell(game_, position);
        table_->queue(game_.snapshot(position));
    }

    /// An event in the file is not one of this game's.
    void give_up(Ui& ui) {
        ui.toast(text::explain(ui.words(), net::BadSave(net::BadSave::Reason::damaged)));
        go_back_();
    }

    App& app_;
    net::SavedGame game_;
    std::function<void()> go_back_;
    Party party_;
    std::shared_ptr<Chronicle> chronicle_;
    std::unique_ptr<TableFrame> table_;
    int position_ = 0;
    bool is_playing_ = false;
    bool is_scrubbing_ = false;
    double next_move_at_ = 0;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(App& app, net::SavedGame game, std::function<void()> go_back) {
    return std::make_unique<ReplayScreen>(app, std::move(game), std::move(go_back));
}

}  // namespace hanpan::screens

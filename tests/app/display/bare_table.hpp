#pragma once

#include "app/games/game_view.hpp"
#include "app/ui/textures.hpp"
#include "net/wire/state_lines.hpp"
#include "tests/fuzz/transcript.hpp"

namespace hanpan::games {

/// A spectator's view of a game with nothing around it, so that all it draws and plays is the game's own doing.
class BareTable final : public Table {
public:
    static constexpr ui::Vec2 size{1280, 800};

    BareTable(const fuzz::Transcript& game, ui::Textures& textures) : game_(game), canvas_(textures) {
        welcome_.seats = {};
        for (const net::Occupant& occupant : game.roster.seats) names_.push_back(occupant.name);
    }

    /// Stages the move that led to the game's state of that index, or only these events of it.
    void stage_move(std::size_t index, const std::optional<json::Value>& events = {}) {
        const auto snapshot_at = [&](std::size_t at) {
            return net::report::read_snapshot(json::Value::parse(game_.states[at]), {});
        };
        view_ = view_of(welcome_.game)(*this);
        view_->present(snapshot_at(index - 1), stage);
        stage.skip();
        stage.take_cues();
        net::Snapshot move = snapshot_at(index);
        if (events) move.events = *events;
        view_->present(move, stage);
    }

    const ui::DrawList& draw_after(float seconds, bool reduces_motion) {
        stage.advance(seconds);
        canvas_.begin(size, 1);
        ui_.begin({.bounds = {0, 0, size.x, size.y}, .now = now_ += seconds, .reduces_motion = reduces_motion});
        view_->draw(ui_);
        ui_.end();
        return canvas_.list();
    }

    net::Session* session() override { return nullptr; }
    const net::Welcome& welcome() const override { return welcome_; }
    const net::Roster& roster() const override { return game_.roster; }
    text::Voice voice() const override { return {text::Catalogue::of(text::Language::en), names_}; }
    net::Wake waker() const override {
        return [] {};
    }
    void tell(const json::Value&) override {}
    void draw_story(ui::Ui&, ui::Rect, std::string_view) override {}

    Stage stage;

private:
    const fuzz::Transcript& game_;
    net::Welcome welcome_ = game_.welcome;
    std::vector<std::string> names_;
    ui::Devices devices_;
    ui::Canvas canvas_;
    ui::Ui ui_{canvas_, devices_};
    std::unique_ptr<GameView> view_;
    double now_ = 0;
};

}  // namespace hanpan::games

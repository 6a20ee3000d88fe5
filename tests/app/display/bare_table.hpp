#pragma once

#include "app/ui/textures.hpp"
#include "net/wire/state_lines.hpp"
#include "tests/app/hostless_table.hpp"
#include "tests/fuzz/transcript.hpp"

namespace hanpan::games {

/// A spectator's view of a game with nothing around it, so that all it draws and plays is the game's own doing.
class BareTable final : public HostlessTable {
public:
    static constexpr ui::Vec2 size{1280, 800};

    BareTable(const fuzz::Transcript& game, ui::Textures& textures)
        : HostlessTable(as_spectator(game.welcome), game.roster), game_(game), canvas_(textures) {}

    /// Stages the move that led to the game's state of that index, or only these events of it.
    void stage_move(std::size_t index, const std::optional<json::Value>& events = {}) {
        const auto snapshot_at = [&](std::size_t at) {
            return net::report::read_snapshot(json::Value::parse(game_.states[at]), {});
        };
        view_ = view_of(welcome().game)(*this);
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

    Stage stage;

private:
    static net::Welcome as_spectator(net::Welcome welcome) {
        welcome.seats = {};
        return welcome;
    }

    const fuzz::Transcript& game_;
    ui::Devices devices_;
    ui::Canvas canvas_;
    ui::Ui ui_{canvas_, devices_};
    std::unique_ptr<GameView> view_;
    double now_ = 0;
};

}  // namespace hanpan::games

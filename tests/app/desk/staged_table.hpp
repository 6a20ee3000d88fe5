#pragma once

#include <vector>

#include "app/screens/table_frame.hpp"
#include "app/text/party_talk.hpp"
#include "tests/app/desk/desk.hpp"
#include "tests/fuzz/transcript.hpp"

namespace hanpan::screens {

/// A lobby that never starts, for the moves of a screen whose states come from elsewhere.
std::unique_ptr<net::Session> idle_table();

/// A whole game between bots with the usual options, as the computer with the seats of `guests` is told it.
fuzz::Transcript usual_game(std::string_view game, int seats, const Seats& guests, Level level, int seed = 1);

/// A seeded game between bots, shown on a desk as if it were the player's. What the player does goes to an idle table.
class StagedTable {
public:
    /// The first `people` seats are not bots'.
    StagedTable(Desk& desk, fuzz::Transcript game, const std::vector<std::string>& names, int people);

    std::size_t states() const { return states_.size(); }
    const json::Value& state(std::size_t index) const { return states_.at(index); }

    /// Shows the state before this one at once, with the story so far, and starts this one's move.
    void begin_move(std::size_t index);
    /// The states before that one arrive at once.
    void queue_until(std::size_t index);
    bool is_playing_a_move() const { return stage_->frame->is_playing_a_move(); }
    /// Until the move has been shown, and the coach has had its say.
    void finish_move();
    void hear(const net::Chat& chat);

private:
    struct Stage final : Screen {
        Party party;
        std::optional<TableFrame> frame;

        void draw(ui::Ui& ui) override {
            const auto names = ui.canvas.naming(text::everyone_named(party.roster));
            party.chat.draw(ui, party, [&] { frame->draw(ui); });
        }
    };

    void queue(std::size_t index);

    Desk& desk_;
    std::shared_ptr<Chronicle> chronicle_;
    Stage* stage_;  ///< The desk's screen.
    std::vector<json::Value> states_;
    std::size_t queued_ = 0;
};

}  // namespace hanpan::screens

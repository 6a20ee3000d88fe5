#pragma once

#include <optional>
#include <vector>

#include "engine/marble/marble.hpp"

namespace hanpan::marble {

/// The answer that a player is putting together: which buttons there are, which is the main one, and which tile is
/// chosen on the board.
class Answer {
public:
    Answer() = default;
    Answer(const State& state, const Action& suggested);

    /// One for each button, refused ones too. All that name a tile are one button, for the chosen tile.
    const std::vector<Action>& options() const { return options_; }
    const Action& main() const { return main_; }

    TileSet choosable() const { return choosable_; }
    std::optional<Tile> chosen() const;
    /// The question's action for any tile, allowed or not. Only while there are tiles to choose.
    Action aimed_at(Tile tile) const;
    /// Makes that tile's action the main one, and withdraws a proposed sale.
    void choose(Tile tile);

    /// The action to send, if it is to be sent now. A sale is only proposed, and needs `confirm`.
    std::optional<Action> press(const Action& option);
    bool is_proposing_sale() const { return is_proposing_sale_; }
    Action confirm() const { return main_; }
    void withdraw() { is_proposing_sale_ = false; }

private:
    std::vector<Action> options_;
    Action main_;
    TileSet choosable_;
    std::size_t tile_option_ = 0;
    bool is_proposing_sale_ = false;
};

}  // namespace hanpan::marble

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/games/stage.hpp"
#include "app/games/table.hpp"

namespace hanpan::games {

/// Where the coach's hint stands.
struct Hint {
    bool may_ask = false;
    bool is_coming = false;
    std::string words;  ///< The move and its reason, once they have come.
};

/// Shows one match of one game in the window. A game of turns derives from TurnView (turn_view.hpp).
class GameView {
public:
    virtual ~GameView() = default;

    /// Given each snapshot in order, once the stage is empty. Throws json::Error for one that is not the game's.
    virtual void present(const net::Snapshot& snapshot, Stage& stage) = 0;
    /// The host has turned down what was last sent.
    virtual void refused() {}

    /// Draws the whole window, and acts on what the player does. Never called before the first `present`. While the
    /// stage is busy it is given no key or click. If it leaves Escape alone, that opens the menu.
    virtual void draw(ui::Ui& ui) = 0;

    /// Asked before each `draw` while the coach is on. Nothing in a game with no hints: see hinted_view.hpp.
    virtual std::optional<Hint> hint() { return std::nullopt; }
    virtual void ask_for_hint() {}

    /// Whether that seat has nothing left to do but watch, in a game that goes on.
    virtual bool is_out(Seat) const { return false; }

    /// One more line for the result screen, such as a new record.
    virtual std::string result_note() const { return {}; }
};

using MakeView = std::unique_ptr<GameView> (*)(Table& table);

/// Null for a game that the window cannot show. The list is in views.cpp.
MakeView view_of(std::string_view game);

}  // namespace hanpan::games

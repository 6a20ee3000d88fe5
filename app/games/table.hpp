#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "app/text/storyteller.hpp"
#include "app/ui/ui.hpp"
#include "net/session.hpp"

namespace hanpan::games {

/// The frame that all games share: the board on the left, and on the right the story and the main action.
struct Frame {
    ui::Rect board;
    ui::Rect side;

    /// On a very wide screen it keeps to the middle, so that the story stays beside the board.
    explicit Frame(ui::Rect window)
        : board(window.centred(std::min(window.w, 2 * window.h), window.h).inset(20, 16)),
          side(board.cut_right(260, 20)) {}
};

/// The table as a game's view sees it: who sits there, and the parts of the screen that every game has. It is the same
/// for host, guest, hot-seat and spectator.
class Table {
public:
    virtual ~Table() = default;

    /// Null in a replay, and in a guided game.
    virtual net::Session* session() = 0;
    /// These two go to whoever referees.
    virtual void act(Seat seat, std::int64_t ask, std::string_view action) { session()->act(seat, ask, action); }
    virtual void hold(Seat seat, std::int64_t tick, Input held) { session()->input(seat, tick, held); }

    /// What a guide would have the player do, or else null: an action, to be the main one, or the keys to hold.
    virtual json::Value advice() const { return {}; }
    /// Says where a part of the table has been drawn, so that a guide can point at it.
    virtual void mark(std::string_view /*part*/, ui::Rect /*box*/) {}
    /// Whether a guide wants a part left on the screen that the next question would take the place of.
    virtual bool is_kept_in_sight(std::string_view /*part*/) const { return false; }

    virtual const net::Welcome& welcome() const = 0;
    virtual const net::Roster& roster() const = 0;
    /// In the language of the moment, so nothing made with it should be kept.
    virtual text::Voice voice() const = 0;
    /// Makes the window draw again, from any thread.
    virtual net::Wake waker() const = 0;

    /// Adds an event to the story.
    virtual void tell(const json::Value& event) = 0;
    /// The story so far, newest first, with the menu button and the coach. A view always draws this.
    virtual void draw_story(ui::Ui& ui, ui::Rect box, std::string_view heading = {}) = 0;

    bool is_mine(Seat seat) const { return welcome().seats.contains(seat); }
    bool is_watching() const { return welcome().seats.empty(); }
    bool is_guided() { return session() == nullptr && !is_watching(); }
    bool is_hot_seat() const { return welcome().seats.size() > 1; }
    /// Whether the table allows chances, odds and hints.
    bool has_coach() const;

    text::Name name(Seat seat) const { return voice().name(seat); }
    /// The name for a plate, which says if it is a bot's or the player is away: "Bori · bot".
    std::string title(Seat seat) const;

    /// The same for everyone at the table, so that all see the same throw.
    std::uint64_t seed(std::int64_t version) const;
};

}  // namespace hanpan::games

#pragma once

#include "app/games/football/hand.hpp"
#include "app/games/table.hpp"
#include "app/games/worker.hpp"

namespace hanpan::football {

/// Where this computer's coaches pick: their hands, the buttons, and the pages that those open.
///
/// Two coaches who share the screen each have a hand. A card's key then picks it at once and changes nothing but a
/// badge; after a pick with the mouse, a cover hides the table until the other coach has it.
class Sideline {
public:
    struct Decision {
        Seat seat;
        Action action;
    };

    /// `state` and `asked` are the view's, and are read whenever this is drawn.
    Sideline(const games::Table& table, const State& state, const Seats& asked);

    /// For a new question. The coach thinks off the window's thread, so the hands come with a later `pick_up`.
    void deal();
    void pick_up();
    /// It puts no new question, so only a hand that was dealt for the running clock is changed.
    void hear_timeout();
    void put_away();

    bool has_hand() const { return !hands_.empty(); }
    bool has_page_open() const { return page_ != Page::none; }
    /// The card to chalk on the field for a seat, if this screen may show one.
    std::optional<Card> chalked(Seat seat) const;

    void draw_hands(ui::Ui& ui, ui::Rect box);
    void draw_buttons(ui::Ui& ui, ui::Rect box);
    /// Above everything else.
    void draw_page(ui::Ui& ui);
    /// What the player has decided while those were drawn.
    std::optional<Decision> take_decision() { return std::exchange(decision_, std::nullopt); }

private:
    enum class Page { none, playbook, card, cover };

    bool is_shared() const { return hands_.size() > 1; }
    bool may_act(const Hand& hand) const { return asked_.contains(hand.seat); }
    /// The hand that Enter and the buttons work on.
    std::size_t active() const;
    void call(Hand& hand, Card card);
    void listen_for_card_keys(ui::Ui& ui);
    void draw_whose_buttons(ui::Ui& ui, ui::Rect row, Seat seat) const;

    // sideline_hands.cpp
    void draw_heading(ui::Ui& ui, ui::Rect box, const Hand& hand) const;
    void draw_place(ui::Ui& ui, ui::Rect box, Hand& hand, int place);

    // sideline_pages.cpp
    void draw_playbook(ui::Ui& ui);
    void draw_chart(ui::Ui& ui);
    void draw_cover(ui::Ui& ui);

    const games::Table& table_;
    const State& state_;
    const Seats& asked_;
    SeededDice whim_;
    std::future<std::vector<Hand>> dealt_;
    std::vector<Hand> hands_;  ///< The offense's first.
    Seat last_touched_;
    std::optional<Card> clicked_;  ///< By the player, and not just suggested.
    Page page_ = Page::none;
    std::optional<Decision> decision_;
    games::Worker worker_;
};

/// The button that closes a page, at the right end of `foot`. Escape and `key` press it too.
bool close_button(ui::Ui& ui, ui::Rect foot, ui::Key key);

}  // namespace hanpan::football

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/games/hinted_view.hpp"
#include "app/games/town/card_art.hpp"
#include "app/games/town/show.hpp"
#include "app/games/town/story_advice.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {

/// The table. Pointing and picking choose `pick_`, and the main button plays it.
class TownView final : public games::HintedView<Town, advise, hint> {
public:
    using HintedView::HintedView;

    void draw(ui::Ui& ui) override;

private:
    /// A swap as far as it has been picked.
    struct Trade {
        std::optional<Card> give;
        Seat with;
        std::optional<Card> take;
    };

    struct Button {
        Action action;
        ui::Key key = ui::Key::none;
        std::string label;
        std::string why_not;
    };

    void stage_event(const Event& event, const Move& move, games::Stage& stage) override;
    void on_question() override;
    void follow(const Action& advised) override;

    // view.cpp: the players, and one player's chart and landmarks.
    bool is_asked(Phase phase) const { return !asked().empty() && shown.phase == phase; }
    void draw_plates(ui::Ui& ui, const Layout& layout);
    void toggle_town(Seat seat);
    void click_plate(Seat seat);
    void draw_home(ui::Ui& ui, const Layout& layout, Seat seat);
    State planned_for(Seat seat) const;
    /// What the player is thinking of doing, if it is their town.
    std::optional<Action> plan_for(Seat seat) const;
    std::string chart_heading(const ui::Ui& ui, Seat seat) const;
    std::string heading_for(const ui::Ui& ui, std::string_view key, Seat seat) const;

    // view_market.cpp
    void draw_market(ui::Ui& ui, const Layout& layout);
    void draw_town(ui::Ui& ui, ui::Rect box, Seat seat);
    void offer(ui::Ui& ui, std::string_view id, const Action& purchase, Note note);
    bool card_control(ui::Ui& ui, std::string_view id, Note note, bool is_picked);
    std::string why_not_buy(const ui::Ui& ui, const Action& purchase) const;

    // view_purple.cpp: the Studio and the Exchange.
    /// A swap is three picks, and the arrows must be able to pass over one on their way to the next.
    bool picks_by_arriving() const { return !is_asked(Phase::exchange); }
    bool rival_tile(ui::Ui& ui, ui::Rect box, Seat rival, bool is_picked) const;
    void draw_studio(ui::Ui& ui, ui::Rect box);
    void draw_exchange(ui::Ui& ui, ui::Rect box);
    void draw_wares(ui::Ui& ui, ui::Rect box, Seat owner, std::optional<Card>& picked);
    void trade_with(Seat rival);
    void pick_trade();

    // view_buttons.cpp
    void draw_side(ui::Ui& ui, ui::Rect box);
    void play(ui::Ui& ui, const Action& action);
    void draw_waiting(ui::Ui& ui, ui::Rect box) const;
    std::vector<Button> buttons(const ui::Ui& ui) const;
    std::string prompt(const ui::Ui& ui) const;

    Show show_{shown};
    Seat home_;  ///< Whose town lies at the foot of the table: the last of this computer's players to have a turn.
    Action pick_;
    bool is_own_pick_ = false;  ///< The player made it, and it is no longer the suggestion.
    Trade trade_;
    std::optional<Seat> pinned_;     ///< Whose town stays open without being pointed at.
    std::optional<Seat> overruled_;  ///< The plate under the pointer, while a key or a click has had the last word.
    bool is_question_new_ = false;

    // Found anew on each pass.
    std::optional<Seat> open_;
    std::optional<Action> pointed_at_;
    /// The pointer that still rests on it is not asking about another.
    std::optional<Action> just_bought_;
    std::optional<Note> note_;
};

}  // namespace hanpan::town

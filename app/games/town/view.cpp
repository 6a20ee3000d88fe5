#include "app/games/town/view.hpp"

#include "app/games/town/chart.hpp"
#include "app/games/town/plate.hpp"
#include "app/games/town/story.hpp"
#include "app/games/town/town_view.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/overloaded.hpp"

namespace hanpan::town {

using namespace ui;

std::unique_ptr<games::GameView> make_view(games::Table& table) {
    return std::make_unique<TownView>(table);
}

void TownView::stage_event(const Event& event, const Move& move, games::Stage& stage) {
    if (const auto* bought = std::get_if<Bought>(&event); bought != nullptr && bought->seat == home_) {
        just_bought_ = Buy{bought->card};
    }
    show_.stage(stage, event, move.events, move.seed);
}

void TownView::on_question() {
    show_.rest();
    const Seats& mine = table.welcome().seats;
    if (mine.empty() || mine.contains(shown.turn)) {
        home_ = shown.turn;
    } else if (!mine.contains(home_)) {
        home_ = mine[0];
    }
    if (!table.is_mine(shown.turn) || shown.phase == Phase::over) return;

    is_question_new_ = true;
    follow(suggestion(shown.turn));
}

void TownView::follow(const Action& advised) {
    pinned_.reset();
    pick_ = advised;
    is_own_pick_ = false;
    trade_ = {.with = shown.turn.next(shown.players.count())};
    if (const auto* swap = std::get_if<Swap>(&pick_)) trade_ = {swap->give, swap->with, swap->take};
}

void TownView::draw(Ui& ui) {
    // A seat can become this computer's while its question stands.
    if (!asked().empty() && Town::refusal(shown, shown.turn, pick_)) on_question();
    const Layout layout(ui.bounds(), shown);
    note_.reset();
    pointed_at_.reset();

    draw_plates(ui, layout);
    if (open_) {
        draw_town(ui, layout.floor, *open_);
    } else if (is_asked(Phase::studio)) {
        draw_studio(ui, layout.floor);
    } else if (is_asked(Phase::exchange)) {
        draw_exchange(ui, layout.floor);
    } else {
        draw_market(ui, layout);
    }
    draw_home(ui, layout, open_.value_or(home_));
    draw_side(ui, layout.side);
    // Last, so that Tab comes to the cards first.
    for (const Seat seat : shown.players.seats()) {
        const Control plate = ui.control(id_at(layout.plate(seat)), layout.plate(seat));
        if (plate.is_focused) focus_ring(ui.canvas, layout.plate(seat));
        if (plate.is_pressed) toggle_town(seat);
    }
    show_.draw_dice(ui, layout.felt);
    show_.draw_motion(ui, layout);
    if (note_) draw_note(ui.canvas, *note_, layout.board);
}

void TownView::draw_plates(Ui& ui, const Layout& layout) {
    std::optional<Seat> under_pointer;
    bool was_worked = open_ && ui.pressed(Key::escape);
    if (was_worked) pinned_.reset();
    for (const Seat seat : shown.players.seats()) {
        if (ui.is_pointing_at(layout.plate(seat))) under_pointer = seat;
        const bool by_click = ui.clicked(layout.plate(seat));
        const bool by_key = ui.pressed(key_of(seat));
        if (by_key) toggle_town(seat);
        if (by_click) click_plate(seat);
        was_worked = was_worked || by_key || by_click;
    }
    // A pointer that merely rests on a plate does not hide the cards from somebody who has a move to make.
    const bool is_newly_asked = std::exchange(is_question_new_, false);
    if (was_worked || is_newly_asked) overruled_ = under_pointer;
    if (under_pointer != overruled_) overruled_.reset();
    // Under a guide it takes a click, since an open town hides the card that the guide points at.
    open_ = under_pointer && !overruled_ && !table.is_guided() ? under_pointer : pinned_;
    for (const Seat seat : shown.players.seats()) {
        draw_plate(ui, layout.plate(seat), shown, seat, table.title(seat), open_ == seat);
    }
}

void TownView::toggle_town(Seat seat) {
    pinned_ = pinned_ == seat ? std::nullopt : std::optional(seat);
}

void TownView::click_plate(Seat seat) {
    if (is_asked(Phase::studio) && seat != shown.turn) {
        pick_ = Take{seat};
        pinned_.reset();
    } else if (is_asked(Phase::exchange) && seat != shown.turn) {
        trade_with(seat);
        pinned_.reset();
    } else {
        toggle_town(seat);
    }
}

void TownView::draw_home(Ui& ui, const Layout& layout, Seat seat) {
    const Player& player = shown.players[seat];
    ui.canvas.fill(layout.home, theme::panel, theme::radius);
    draw_aim(ui, layout.aim, player, shown.deck);
    for (const Landmark landmark : landmarks_in(shown.deck)) {
        const Rect box = layout.place_of(landmark);
        draw_landmark(ui, landmark, box, player.has(landmark));
        Note note = note_on(ui.words(), landmark, box);
        if (player.has(landmark)) note.facts = ui.say("town.note.built");
        if (seat == home_ && !player.has(landmark)) {
            offer(ui, name_of(landmark), Build{landmark}, std::move(note));
        } else {
            card_control(ui, name_of(landmark), std::move(note), false);
        }
    }
    const State planned = planned_for(seat);
    const auto thrown = shown.dice.empty() ? std::nullopt : std::optional(shown.total());
    Chart{shown, planned, seat, thrown}.draw(ui, layout.chart, chart_heading(ui, seat));
}

std::string TownView::chart_heading(const Ui& ui, Seat seat) const {
    const std::optional<Action> plan = plan_for(seat);
    const auto* buy = plan ? std::get_if<Buy>(&*plan) : nullptr;
    if (buy == nullptr) return heading_for(ui, "town.chart", seat);
    return ui.say("town.chart.planned", {{"card", title(ui.words(), buy->card)}});
}

std::optional<Action> TownView::plan_for(Seat seat) const {
    if (seat != home_ || shown.phase == Phase::over || (asked().empty() && !pointed_at_)) return std::nullopt;
    return pointed_at_.value_or(pick_);
}

State TownView::planned_for(Seat seat) const {
    State planned = shown;
    const std::optional<Action> plan = plan_for(seat);
    if (!plan) return planned;
    Player& player = planned.players[seat];
    std::visit(
        Overloaded{
            [&](Buy buy) { player.cards[buy.card] += face_of(buy.card).is_purple() && player.has(buy.card) ? 0 : 1; },
            [&](Build build) { player.landmarks.insert(build.landmark); },
            [&](Swap swap) { planned.swap_cards(swap.give, swap.with, swap.take); },
            [](const auto&) {},
        },
        *plan);
    return planned;
}

std::string TownView::heading_for(const Ui& ui, std::string_view key, Seat seat) const {
    const bool is_yours = table.is_mine(seat) && !table.is_hot_seat();
    return ui.words().word(key, is_yours ? "yours" : "theirs", {{"who", table.name(seat)}});
}

}  // namespace hanpan::town

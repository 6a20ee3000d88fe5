#include "app/games/football/sideline.hpp"

#include <random>

#include "app/games/football/story.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/json/codec.hpp"
#include "engine/football/football.hpp"
#include "engine/football/playbook.hpp"

namespace hanpan::football {

using namespace ui;

namespace {

auto dealer_at(const games::Table& table) {
    return table.has_coach() ? coached_hand : plain_hand;
}

}  // namespace

Sideline::Sideline(const games::Table& table, const State& state, const Seats& asked)
    : table_(table), state_(state), asked_(asked), whim_(std::random_device{}()), worker_(table.waker()) {}

void Sideline::deal() {
    put_away();
    Seats seats;
    for (const Seat seat : {state_.offense, state_.defense()}) {
        if (table_.is_mine(seat) && (Football::is_asked(state_, seat) || state_.picked[seat])) seats.push_back(seat);
    }
    last_touched_ = state_.offense;
    dealt_ =
        worker_.start([seats, hand_of = dealer_at(table_), view = state_, whim = SeededDice(whim_.next())]() mutable {
            std::vector<Hand> hands;
            for (const Seat seat : seats) {
                hands.push_back(hand_of(view, seat, whim));
                if (view.pick[seat]) hands.back().highlight(*view.pick[seat]);
            }
            return hands;
        });
}

void Sideline::pick_up() {
    auto hands = games::take_if_ready(dealt_);
    if (!hands) return;
    hands_ = *std::move(hands);
    const json::Value advised = table_.advice();
    if (!has_hand() || advised.is_null()) return;
    const Card card = json::read<Call>(advised).card;
    Hand& hand = hands_[0];
    hand.redeal(guided_cards(state_, card));
    hand.highlight(card);
}

void Sideline::hear_timeout() {
    if (dealt_.valid()) return deal();
    for (Hand& hand : hands_) {
        hand.wants_timeout = false;
        const bool is_for_clock = playbook().families[hand.cards()[0]] == Family::clock;
        if (is_for_clock && !state_.picked[hand.seat]) hand = dealer_at(table_)(state_, hand.seat, whim_);
    }
}

void Sideline::put_away() {
    dealt_ = {};
    hands_.clear();
    clicked_.reset();
    page_ = Page::none;
}

std::size_t Sideline::active() const {
    if (!is_shared()) return 0;
    const std::size_t touched = hands_[0].seat == last_touched_ ? 0 : 1;
    return !may_act(hands_[touched]) && may_act(hands_[1 - touched]) ? 1 - touched : touched;
}

std::optional<Card> Sideline::chalked(Seat seat) const {
    if (!has_hand() || hands_[active()].seat != seat) return std::nullopt;
    return hands_[active()].highlighted();
}

void Sideline::call(Hand& hand, Card card) {
    decision_ = {hand.seat, Call{card}};
    page_ = Page::none;
    if (is_shared()) hand.hide_choice();
}

void Sideline::listen_for_card_keys(Ui& ui) {
    for (Hand& hand : hands_) {
        if (!may_act(hand)) continue;
        for (const Card card : cards_for(state_, hand.seat)) {
            const int place = static_cast<int>(std::ranges::find(hand.cards(), card) - hand.cards().begin());
            const bool has_digit = hand.cards().contains(card) && &hand == &hands_[active()];
            if (!ui.pressed(key_of(card)) && !(has_digit && ui.pressed(digit_key(place + 1)))) continue;
            is_shared() ? call(hand, card) : hand.highlight(card);
            page_ = Page::none;
            ui.focus().clear();
            ui.play(Sound::click);
        }
    }
}

void Sideline::draw_whose_buttons(Ui& ui, Rect row, Seat seat) const {
    seat_mark(ui.canvas, seat, row.cut_left(18, 6).centre(), 7);
    if (asked_.size() > 1) {
        row.w -= ui.canvas.text(ui.say("football.hand.in_view"), row, {theme::small, theme::gold, Align::right}) + 8;
    }
    ui.canvas.text(table_.name(seat).text, row, {theme::small});
}

void Sideline::draw_buttons(Ui& ui, Rect box) {
    if (!has_hand()) return;
    Hand& hand = hands_[active()];
    if (table_.is_hot_seat()) draw_whose_buttons(ui, box.cut_top(22, 6), hand.seat);
    const auto place = [&](int index) { return box.row(index, 4, table_.is_hot_seat() ? 6 : 10); };
    std::string waiting;
    if (!may_act(hand)) waiting = ui.say("football.hand.waiting", {{"who", table_.name(rival_of(hand.seat))}});

    std::string no_timeout = waiting;
    if (state_.huddle == Seconds{}) no_timeout = ui.say("football.error.no_timeout_now");
    if (state_.timeouts[hand.seat] == 0) no_timeout = ui.say("football.error.no_timeouts");
    const bool timeout_is_main = hand.wants_timeout && no_timeout.empty();

    const std::string label = ui.say("football.hand.call", {{"card", card_name(ui.words(), hand.highlighted())}});
    if (button(ui, place(0), label, {.is_main = may_act(hand) && !timeout_is_main, .why_not = waiting})) {
        call(hand, hand.highlighted());
        if (is_shared() && asked_.size() > 1 && ui.is_pointing_at(place(0))) page_ = Page::cover;
    }
    if (button(ui, place(1), ui.say("football.hand.chart"), {.key = Key::i})) page_ = Page::card;
    if (button(ui, place(2), ui.say("football.hand.playbook"), {.key = Key::tab, .why_not = waiting})) {
        page_ = Page::playbook;
    }
    const std::string timeout =
        ui.say(no_timeout.empty() ? "football.hand.timeout" : "football.timeout", {{"n", state_.huddle}});
    if (button(ui, place(3), timeout, {.key = Key::t, .is_main = timeout_is_main, .why_not = no_timeout})) {
        decision_ = {hand.seat, CallTimeout{}};
    }
}

}  // namespace hanpan::football

#include "app/games/town/layout.hpp"

#include <algorithm>

#include "app/games/table.hpp"
#include "app/games/town/card_art.hpp"

namespace hanpan::town {

using namespace ui;

namespace {

constexpr float card_gap = 10;
constexpr float tallest_card = 230;
constexpr float landmark_gap = 7;

int parts_for(int count, int in_each) {
    return (count + in_each - 1) / in_each;
}

/// In `rows` rows or more, so that a pile keeps its size while there are fewer than usual.
void deal(std::span<const Card> cards, Rect room, int columns, int rows, std::vector<Pile>& piles) {
    rows = std::max(rows, parts_for(static_cast<int>(cards.size()), columns));
    int index = 0;
    for (const Card card : cards) piles.push_back({card, room.cell(index++, columns, rows, card_gap)});
}

}  // namespace

std::vector<Card> kinds_of(const Cards& cards, Shelf shelf) {
    std::vector<Card> found;
    for (const Card card : every<Card>) {
        if (cards[card] > 0 && is_on(shelf, card)) found.push_back(card);
    }
    return found;
}

Layout::Layout(Rect window, const State& state) : seats_(state.players.count()), deck_(state.deck) {
    const games::Frame frame(window);
    board = floor = frame.board;
    plates = floor.cut_top(88, 14);
    home = floor.cut_bottom(180, 14);
    chart = home.inset(16, 12);
    const float each = deck_ == Deck::base ? 0.115F : 0.096F;
    landmarks = chart.cut_right(home.w * each * landmarks_in(deck_).size(), 16).moved({4, 0});
    landmarks.h += 4;
    aim = landmarks.cut_top(18, 4);
    side = frame.side;
    felt = side.cut_top(190, theme::gap);
    lay_out_market(state);
}

void Layout::lay_out_market(const State& state) {
    if (state.market == Market::ten) return deal(kinds_of(state.supply), floor, 5, 2, market);
    if (state.market == Market::split) {
        Rect rows = floor;
        const Rect last_column = rows.cut_right(floor.column(0, 6, card_gap).w, card_gap);
        deal(kinds_of(state.supply, Shelf::low), rows.row(0, 2, card_gap), 5, 1, market);
        deal(kinds_of(state.supply, Shelf::high), rows.row(1, 2, card_gap), 5, 1, market);
        return deal(kinds_of(state.supply, Shelf::purple), last_column, 1, 2, market);
    }
    deal(cards_in(deck_), floor, deck_ == Deck::base ? 5 : 7, 1, market);
    Rect rest = market.back().box;
    rest.w = floor.right() - rest.x;
    rest.cut_left(market.back().box.w, card_gap);
    if (rest.w > 0) spare = rest;
}

Rect Layout::plate(Seat seat) const {
    return plates.column(seat.index(), seats_, theme::gap);
}

Rect Layout::place_of(Landmark landmark) const {
    const auto all = landmarks_in(deck_);
    return landmarks.column(std::ranges::find(all, landmark) - all.begin(), all.size(), landmark_gap);
}

std::optional<Rect> Layout::place_of(Card card) const {
    const auto pile = std::ranges::find(market, card, &Pile::card);
    return pile == market.end() ? std::nullopt : std::optional(pile->box);
}

std::vector<Pile> spread_out(const Cards& cards, Rect room) {
    const std::vector<Card> shown = kinds_of(cards);
    const int count = std::max(1, static_cast<int>(shown.size()));
    int columns = count;
    float scale = 0;
    for (int tried = count; tried > 0; --tried) {
        const Rect cell = room.cell(0, tried, parts_for(count, tried), card_gap);
        const float fits = std::min({1.0F, cell.w / card_size.x, cell.h / card_size.y});
        if (fits <= scale) continue;
        scale = fits;
        columns = tried;
    }
    room.w = std::min(room.w, (card_size.x + card_gap) * columns - card_gap);
    room.h = std::min(room.h, (tallest_card + card_gap) * parts_for(count, columns) - card_gap);
    std::vector<Pile> piles;
    deal(shown, room, columns, 1, piles);
    return piles;
}

}  // namespace hanpan::town

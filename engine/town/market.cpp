#include "engine/town/market.hpp"

#include <array>

namespace hanpan::town {
namespace {

constexpr int copies_of_each = 6;

constexpr std::array ten_rows{Row{Shelf::any, 10}};
constexpr std::array split_rows{Row{Shelf::low, 5}, Row{Shelf::high, 5}, Row{Shelf::purple, 2}};

void refill(State& state, Row row, Dice& dice, Events& events) {
    InlineVector<Card, count_of<Card>> cards;
    int piles = 0;
    int in_stock = 0;
    for (const Card card : cards_in(state.deck)) {
        if (!is_on(row.shelf, card)) continue;
        cards.push_back(card);
        piles += state.supply[card] > 0 ? 1 : 0;
        in_stock += state.stock[card];
    }

    for (; piles < row.piles && in_stock > 0; --in_stock) {
        const Card* drawn = cards.begin();
        for (int depth = dice.draw(in_stock); depth >= state.stock[*drawn]; ++drawn) depth -= state.stock[*drawn];
        --state.stock[*drawn];
        if (++state.supply[*drawn] == 1) {
            ++piles;
            events.emplace_back(Stocked{*drawn});
        }
    }
}

}  // namespace

std::span<const Row> rows_of(Market market) {
    if (market == Market::ten) return ten_rows;
    if (market == Market::split) return split_rows;
    return {};
}

bool is_on(Shelf shelf, Card card) {
    if (shelf == Shelf::any) return true;
    const CardFace& face = face_of(card);
    if (face.is_purple()) return shelf == Shelf::purple;
    return shelf == (face.on[0] <= pips ? Shelf::low : Shelf::high);
}

void open_market(State& state, Dice& dice) {
    Cards& box = state.market == Market::all ? state.supply : state.stock;
    for (const Card card : cards_in(state.deck)) {
        box[card] = face_of(card).is_purple() ? state.players.count() : copies_of_each;
    }
    Events not_news;
    refill_market(state, dice, not_news);
}

void refill_market(State& state, Dice& dice, Events& events) {
    for (const Row row : rows_of(state.market)) refill(state, row, dice, events);
}

}  // namespace hanpan::town

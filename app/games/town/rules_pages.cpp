#include "app/dice/tray.hpp"
#include "app/games/coin_art.hpp"
#include "app/games/town/card_art.hpp"
#include "app/games/town/story.hpp"
#include "app/games/town/story_rules.hpp"
#include "app/games/town/teaching.hpp"

namespace hanpan::town {
namespace {

using namespace ui;
using games::draw_callout;
using games::draw_caption;
using games::draw_step_arrow;

std::string word(const Ui& ui, std::string_view name, std::initializer_list<text::Blank> blanks = {}) {
    return ui.words().word("town.rules", name, blanks);
}

dice::Tray thrown(std::vector<dice::Die> dice) {
    dice::Tray tray({200, 150}, 52);
    tray.lay(std::move(dice), 2);
    return tray;
}

void draw_on_felt(Canvas& canvas, const dice::Tray& tray, Rect box) {
    canvas.fill(box, theme::felt, theme::radius);
    tray.draw(canvas, box.inset(8));
}

void draw_poster(Ui& ui, Landmark landmark, Rect box) {
    ui.canvas.fill(box, theme::night, theme::radius);
    games::draw_coin(ui.canvas, box.at(1, 0) + Vec2{-40, 40}, 24, cost_of(landmark));
    draw_caption(ui.canvas, title(ui.words(), landmark), gist(ui.words(), landmark), box.cut_bottom(66).inset(12, 0));
    ui.canvas.picture(picture_of(landmark), box.inset(10));
}

void draw_landmarks(Ui& ui, Rect box) {
    int index = 0;
    for (const Landmark landmark : landmarks_in(Deck::base)) draw_poster(ui, landmark, box.cell(index++, 2, 2, 14));
}

void draw_harbor(Ui& ui, Rect box) {
    draw_poster(ui, Landmark::pier, box.cell(0, 2, 2, 14));
    draw_poster(ui, Landmark::airfield, box.cell(1, 2, 2, 14));
    Rect shelf = box.row(1, 2, 14);
    ui.canvas.fill(shelf, theme::night, theme::radius);
    ui.canvas.text(word(ui, "needs_pier"), shelf.cut_bottom(60), {theme::large, theme::paper, Align::centre});
    shelf.cut_top(30);
    int index = 0;
    for (const Card card : {Card::oysterbar, Card::skiff, Card::trawler}) {
        draw_card(ui, card, shelf.inset(50, 0).column(index++, 3, 30));
    }
}

auto turn_picture() {
    constexpr Card shop = Card::cornershop;
    return [tray = thrown({{.number = face_of(shop).on[0]}})](Ui& ui, Rect box) {
        Canvas& canvas = ui.canvas;
        const Rect steps = box.cut_top(250, 30);
        const auto step = [&](int index, std::string_view name) {
            Rect column = steps.column(index, 3, 70);
            const Rect place = column.cut_top(card_size.y, 10).centred(card_size.x, card_size.y);
            if (index > 0) draw_step_arrow(canvas, place.at(0, 0.5F) - Vec2{84, 0}, place.at(0, 0.5F) - Vec2{28, 0});
            const std::string key = "step." + std::string(name);
            draw_caption(canvas, word(ui, key),
                         word(ui, key + ".means", {{"on", face_of(shop).on[0]}, {"n", face_of(shop).coins}}), column);
            return place;
        };
        draw_on_felt(canvas, tray, step(0, "throw"));
        const Rect earner = step(1, "collect");
        draw_card(ui, shop, earner);
        draw_picked(canvas, earner);
        draw_card(ui, Card::pinewood, step(2, "buy"));

        canvas.fill(box, theme::night, theme::radius);
        const Rect card = box.centred(card_size.x, card_size.y);
        draw_card(ui, Card::bakery, card);
        draw_callout(canvas, word(ui, "its_numbers"), box.at(0.19F, 0.2F), card.at(0.02F, 0.12F));
        draw_callout(canvas, word(ui, "its_income"), box.at(0.19F, 0.8F), card.at(0.02F, 0.9F));
        draw_callout(canvas, word(ui, "its_price"), box.at(0.8F, 0.8F), card.at(0.97F, 0.8F), theme::gold);
    };
}

void draw_colours(Ui& ui, Rect box) {
    int index = 0;
    for (const Card card : {Card::paddy, Card::bakery, Card::teahouse, Card::arena}) {
        Rect column = box.inset(0, 60).column(index++, 4, 16);
        const Colour colour = face_of(card).colour;
        draw_card(ui, card, column.cut_top(250, 20));
        draw_sign(ui.canvas, colour, column.cut_top(60, 10).centre(), 30);
        const std::string key = "colour." + std::string(name_of(colour));
        draw_caption(ui.canvas, word(ui, key), word(ui, key + ".means"), column, color_of(colour).lighter(0.45F));
    }
}

auto combination_picture() {
    return [tray = thrown({{.number = 3}, {.number = face_of(Card::dairy).on[0] - 3}})](Ui& ui, Rect box) {
        constexpr int pastures = 3;
        Canvas& canvas = ui.canvas;
        const Rect herds = box.cut_top(270, 20);
        const Rect dairy = box.column(1, 3, 70).centred(220, 230);
        for (int index = 0; index < pastures; ++index) {
            const Rect place = herds.inset(70, 30).column(index, pastures, 40).cut_top(card_size.y);
            draw_card(ui, Card::pasture, place);
            const Vec2 from = place.at(0.5F, 1) + Vec2{0, 14};
            const Vec2 to = dairy.at(0.2F + 0.3F * index, 0) - Vec2{0, 12};
            draw_step_arrow(canvas, from, to);
            games::draw_coin(canvas, mix(from, to, 0.4F), 20, face_of(Card::dairy).coins);
        }
        const Rect felt = box.column(0, 3, 70).centred(220, 170);
        draw_on_felt(canvas, tray, felt);
        draw_step_arrow(canvas, felt.at(1, 0.5F) + Vec2{14, 0}, dairy.at(0, 0.5F) - Vec2{14, 0});
        draw_card(ui, Card::dairy, dairy);
        draw_picked(canvas, dairy);
        const Vec2 purse = box.column(2, 3, 70).centre();
        draw_step_arrow(canvas, dairy.at(1, 0.5F) + Vec2{14, 0}, purse - Vec2{80, 0});
        games::draw_coin(canvas, purse, 62);
        canvas.label(std::to_string((face_of(Card::dairy).coins * pastures).count()), purse, {theme::huge, theme::ink});
    };
}

}  // namespace

std::vector<games::RulesPage> rules_pages(const text::Catalogue& say) {
    return games::illustrated(rules_in_words(say),
                              {draw_landmarks, turn_picture(), draw_colours, combination_picture(), draw_harbor});
}

}  // namespace hanpan::town

#include "app/games/town/show.hpp"

#include "app/games/celebration.hpp"
#include "app/games/town/card_art.hpp"
#include "app/games/town/plate.hpp"
#include "app/ui/easing.hpp"
#include "engine/core/overloaded.hpp"

namespace hanpan::town {

using namespace ui;
using games::Stage;

namespace {

std::vector<dice::Die> dice_of(const Throw& thrown, Color color) {
    std::vector<dice::Die> dice;
    for (const int face : thrown) dice.push_back({dice::Shape::d6, face, color});
    return dice;
}

/// A card that the market does not show comes up in the middle of it.
Rect place_of(const std::variant<Card, Landmark>& ware, const Layout& layout) {
    return std::visit(
        Overloaded{
            [&](Card card) { return layout.place_of(card).value_or(layout.floor.centred(card_size.x, card_size.y)); },
            [&](Landmark landmark) { return layout.place_of(landmark); }},
        ware);
}

void draw_ware(Ui& ui, const std::variant<Card, Landmark>& ware, Rect box) {
    std::visit(Overloaded{[&](Card card) { draw_card(ui, card, box); },
                          [&](Landmark landmark) { draw_landmark(ui, landmark, box, true); }},
               ware);
}

std::string caption_of(const Ui& ui, const Event& event) {
    return std::visit(
        Overloaded{
            [&](const Threw& threw) { return ui.say("town.told.roll", {{"total", threw.dice.total()}}); },
            [&](const Trawled& haul) { return ui.say("town.told.trawl", {{"total", haul.dice.total()}}); },
            [&](const Added& sum) { return ui.say("town.told.add", {{"adds", pier_adds}, {"total", sum.total}}); },
            [](const auto&) { return std::string(); }},
        event);
}

}  // namespace

void Show::stage(Stage& stage, const Event& event, std::span<const Event> move, std::uint64_t seed) {
    is_running_ = true;
    const auto say_it = [&] { stage.then([this, event] { said_ = event; }); };
    std::visit(
        Overloaded{
            [&](const Threw& threw) {
                stage.then([this] { shown_.dice.clear(); });
                stage_throw(stage, threw.dice, dice::ivory, seed);
                stage.then([this, threw] { shown_.dice = on_felt_ = threw.dice; });
                say_it();
            },
            [&](const Trawled& trawled) {
                stage_light(stage, Card::trawler);
                stage.pause(0.5F);
                stage_throw(stage, trawled.dice, dice::blue, seed + 1);
                say_it();
            },
            [&](const Added&) {
                stage.then([this] { shown_.added = shown_.dice.total() >= pier_adds_from; });
                say_it();
                stage.sound(Sound::lucky);
                stage_light(stage, Landmark::pier);
            },
            [&](const Paid& paid) { stage_payment(stage, paid, move); },
            [&](const Forgiven& debt) {
                stage_light(stage, debt.card);
                stage.sound(Sound::forgiven);
            },
            [&](const Swapped& swapped) {
                const auto [give, with, take] = swapped.swap;
                stage_deliveries(stage, {{give, swapped.seat, with}, {take, with, swapped.seat}}, Sound::swap);
            },
            [&](const Bought& bought) { stage_deliveries(stage, {{bought.card, bank, bought.seat}}, Sound::buy); },
            [&](const Built& built) { stage_deliveries(stage, {{built.landmark, bank, built.seat}}, Sound::build); },
            [&](const WentAgain&) {
                stage.sound(Sound::again);
                stage_light(stage, Landmark::fair);
                stage.pause(0.3F);
            },
            [&](const Stocked&) { stage.sound(Sound::card); },
            [&](const Declined&) { stage.sound(Sound::pass); },
            [&](const Passed&) { stage.sound(Sound::pass); },
        },
        event);
}

void Show::rest() {
    is_running_ = false;
    lit_.reset();
    last_staged_light_.reset();
    if (shown_.dice.empty() || shown_.dice == on_felt_) return;
    on_felt_ = shown_.dice;
    tray_.lay(dice_of(on_felt_, dice::ivory), 0);
    said_ = shown_.added ? Event(Added{{shown_.turn}, shown_.total()}) : Threw{{shown_.turn, on_felt_}};
}

void Show::stage_throw(Stage& stage, const Throw& thrown, Color color, std::uint64_t seed) {
    stage.then([this] { said_.reset(); });
    tray_.roll(stage, dice_of(thrown, color), seed);
}

void Show::stage_payment(Stage& stage, const Paid& paid, std::span<const Event> move) {
    std::optional<Ware> reason;
    if (paid.claim) reason = paid.claim->card;
    if (paid.why == Why::airfield) reason = Landmark::airfield;
    for (const Event& event : move) {
        if (const auto* bought = std::get_if<Bought>(&event)) reason = bought->card;
        if (const auto* built = std::get_if<Built>(&event)) reason = built->landmark;
    }
    if (reason) {
        stage_light(stage, *reason);
    } else {
        stage.then([this] { lit_.reset(); });
    }
    coins_.stage(stage, paid, paid.coins.count(), [this](Seat seat) -> Coins& { return shown_.players[seat].coins; });
}

void Show::stage_light(Stage& stage, Ware ware) {
    if (std::exchange(last_staged_light_, ware) == ware) return;
    stage.animate(0.25F, [this, ware](float t) {
        lit_ = ware;
        glow_ = t;
    });
}

void Show::stage_deliveries(Stage& stage, std::vector<Delivery> deliveries, Sound sound) {
    stage.sound(sound);
    stage.then([this, deliveries = std::move(deliveries)] {
        lit_.reset();
        deliveries_ = deliveries;
    });
    stage.animate(0.4F, [this](float t) { delivered_ = t; });
    stage.then([this] { deliveries_.clear(); });
}

void Show::draw_dice(Ui& ui, Rect felt) const {
    ui.canvas.fill(felt, theme::felt, theme::radius);
    const Rect caption = felt.cut_bottom(40);
    if (tray_.is_empty()) ui.canvas.picture("town/art/cover", felt.inset(14, 4).moved({0, 20}));
    if (said_)
        ui.canvas.text(caption_of(ui, *said_), caption.inset(12, 0), {theme::large, theme::paper, Align::centre});
    tray_.draw(ui, felt);
}

void Show::draw_lit(Ui& ui, const Layout& layout) const {
    const Rect box = place_of(*lit_, layout);
    const auto fading = ui.canvas.faded(between(glow_, 0, 0.5F));
    const auto lifted = ui.canvas.scaled(box.centre(), 1.14F * games::springing(ui, 1 / 1.14F, glow_));
    ui.canvas.shadow(box.inset(-14), theme::well.faded(0.8F), 24, 36);
    ui.canvas.shadow(box.inset(-5), theme::gold, card_radius + 5, 14);
    draw_ware(ui, *lit_, box);
}

void Show::draw_motion(Ui& ui, const Layout& layout) const {
    if (lit_) draw_lit(ui, layout);

    if (const Payment* paid = coins_.payment()) {
        const Vec2 bank_at = lit_ ? place_of(*lit_, layout).centre() : layout.floor.centre();
        const auto at = [&](Purse purse) { return purse ? purse_on(layout.plate(*purse)) : bank_at; };
        coins_.draw(ui, at(paid->from), at(paid->to));
    }

    for (const Delivery& delivery : deliveries_) {
        const Rect home = delivery.from ? Rect{{}, {}, card_size.x, card_size.y} : place_of(delivery.ware, layout);
        const Vec2 from = delivery.from ? layout.plate(*delivery.from).centre() : home.centre();
        // With reduced motion it waits most of the way there.
        const float t = ui.reduces_motion() ? 0.75F : ease_in_out(delivered_);
        const Vec2 dip{0, delivery.from ? 130 * arc(t) : 0};
        const Vec2 at = mix(from, layout.plate(delivery.to).centre(), t) + dip;
        const auto shrunk = ui.canvas.scaled(at, delivery.from ? 0.3F + 0.6F * arc(t) : mix(1.14F, 0.3F, t));
        draw_ware(ui, delivery.ware, Rect::around(at, home.w, home.h));
    }
}

}  // namespace hanpan::town

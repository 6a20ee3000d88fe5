#include "app/games/marble/show.hpp"

#include "app/games/celebration.hpp"
#include "app/games/marble/deed.hpp"
#include "app/games/marble/plate.hpp"
#include "app/games/marble/story.hpp"
#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::marble {

using namespace ui;
using games::Stage;

void Show::stage(Stage& stage, const Event& event, std::uint64_t seed) {
    seed_ = seed;
    std::visit([&](const auto& happened) { add(stage, happened); }, event);
}

void Show::add(Stage& stage, const Rolled& rolled) {
    std::vector<dice::Die> thrown;
    for (const int face : rolled.dice)
        thrown.push_back({dice::Shape::d6, face, thrown.empty() ? dice::red : dice::blue});
    tray_.roll(stage, std::move(thrown), seed_);
    stage.pause(0.15F);
}

void Show::add(Stage& stage, const Wagered& wagered) {
    tray_.roll(stage, {{dice::Shape::d6, wagered.die}}, seed_);
    stage.sound(wagered.won ? Sound::lucky : Sound::miss);
    add_banner(stage, wagered, 0.9F);
}

void Show::add(Stage& stage, const Moved& moved) {
    if (moved.gait == Gait::flight) {
        stage.sound(Sound::flight);
        add_hop(stage, {moved.seat, moved.to, 110}, 0.7F);
    } else {
        for (Tile tile = moved.from; tile != moved.to;) {
            tile = tile.after(moved.gait == Gait::back ? -1 : 1);
            add_hop(stage, {moved.seat, tile, 20}, 0.16F);
        }
    }
    stage.then([this, tile = moved.to] { spotlight_ = tile; });
    stage.pause(0.15F);
}

void Show::add(Stage& stage, const Paid& paid) {
    constexpr int coins_a_piece = 60;
    coins_.stage(stage, paid, 2 + paid.coins.count() / coins_a_piece,
                 [this](Seat seat) -> Coins& { return shown_.players[seat].coins; });
}

void Show::add(Stage& stage, const Built& built) {
    add_change(stage, built.tile, built.seat, built.level, Sound::build);
}

void Show::add(Stage& stage, const TookOver& took) {
    stage.then([this, tile = took.tile] { clear(tile); });
    add_change(stage, took.tile, took.seat, took.level, Sound::take_over);
}

void Show::add(Stage& stage, const Sold& sold) {
    add_change(stage, sold.tile, sold.seat, Building::none, Sound::sell);
}

void Show::add(Stage& stage, const Struck& struck) {
    add_change(stage, struck.tile, struck.owner, struck.level, Sound::crash);
    add_banner(stage, struck, 1.1F);
}

void Show::add(Stage& stage, const Hosted& hosted) {
    stage.then([this, tile = hosted.tile] { shown_.festival = tile; });
    stage.sound(Sound::festival);
    add_growth(stage, hosted.tile);
}

void Show::add(Stage& stage, const Drew& drew) {
    stage.sound(Sound::card);
    stage.animate(2.2F, [this, card = drew.card](float t) {
        card_ = card;
        time_ = t;
    });
    stage.then([this] { card_.reset(); });
}

void Show::add(Stage& stage, const Used& used) {
    stage.then([this, used] { shown_.players[used.seat].cards.erase(used.card); });
    stage.sound(Sound::shield);
    add_banner(stage, used, 0.9F);
}

void Show::add(Stage& stage, const OnIsland& island) {
    constexpr EnumMap<IslandNews, Sound> sounds{{Sound::stranded, Sound::forgiven, Sound::again, Sound::again}};
    stage.sound(sounds[island.news]);
    add_banner(stage, island, 0.8F);
}

void Show::add(Stage& stage, const WentBankrupt& broke) {
    stage.then([this, seat = broke.seat] {
        shown_.players[seat].bankrupt = true;
        for (const Tile tile : shown_.estates.of(seat)) clear(tile);
    });
    stage.sound(Sound::bankrupt);
    add_banner(stage, broke, 1.6F);
}

void Show::add(Stage& stage, const Warned& warned) {
    if (warned.guarded) return;
    stage.then([this, tile = warned.tile] { spotlight_ = tile; });
    stage.sound(Sound::warning);
    add_banner(stage, warned, 1.8F);
}

void Show::add(Stage& stage, const RoundBegan& began) {
    stage.then([this, round = began.round] { shown_.round = round; });
    stage.sound({Sound::round, began.round == began.rounds ? 1 : 0.4F});
    if (began.round == began.rounds) add_banner(stage, began, 1.4F);
}

void Show::add_hop(Stage& stage, Hop hop, float seconds) {
    stage.animate(seconds, [this, hop](float t) { hop_ = Hop{hop.seat, hop.to, hop.height, t}; });
    stage.then([this, hop] {
        hop_.reset();
        shown_.players[hop.seat].tile = hop.to;
    });
    stage.sound(Sound::hop);
}

void Show::add_change(Stage& stage, Tile tile, Seat owner, Building level, Sound sound) {
    stage.then([=, this] {
        if (level == Building::none || !shown_.players.has(owner)) return clear(tile);
        shown_.estates.give(tile, owner, level);
    });
    stage.sound(sound);
    add_growth(stage, tile);
}

void Show::add_growth(Stage& stage, Tile tile) {
    stage.animate(0.4F, [this, tile](float t) {
        growth_ = Growth{tile, t};
        spotlight_ = tile;
    });
    stage.then([this] { growth_.reset(); });
}

void Show::add_banner(Stage& stage, const Event& news, float seconds) {
    stage.animate(seconds, [this, news, seconds](float t) {
        banner_ = news;
        time_ = between(t * seconds, 0, 0.2F);
    });
    stage.then([this] { banner_.reset(); });
}

void Show::clear(Tile tile) {
    shown_.estates.free(tile);
    if (shown_.festival == tile) shown_.festival.reset();
}

void Show::draw(Ui& ui, const Layout& layout, const text::Voice& voice) const {
    tray_.draw(ui, layout.dice());
    if (const Payment* paid = coins_.payment()) {
        const auto place_of = [&](Purse purse) { return purse ? purse_on(layout.plate(*purse)) : layout.centre(); };
        coins_.draw(ui, place_of(paid->from), place_of(paid->to));
    }
    if (card_) {
        const Vec2 centre = layout.centre() + Vec2{0, 32};
        const auto fading = ui.canvas.faded(between(time_, 0, 0.07F));
        const auto dealt = ui.canvas.scaled(centre, games::springing(ui, 0.5F, between(time_, 0, 0.12F)));
        draw_fate_card(ui, centre, *card_, ui.reduces_motion() ? 1 : ease_in_out(between(time_, 0.12F, 0.3F)));
    }
    if (banner_) draw_banner(ui, layout.centre() - Vec2{0, 92}, voice);
}

void Show::draw_banner(Ui& ui, Vec2 centre, const text::Voice& voice) const {
    Canvas& canvas = ui.canvas;
    const text::Line line = Story::tell(voice, *banner_).value_or(text::Line{});
    const bool is_grave = std::holds_alternative<Warned>(*banner_) || std::holds_alternative<WentBankrupt>(*banner_);
    const auto popped = canvas.scaled(centre, games::springing(ui, 0.7F, time_));
    const Rect box = Rect::around(centre, 350, 52 + (line.seat ? 22 : 0) + (line.detail.empty() ? 0 : 22));
    canvas.shadow(box.moved({0, 6}), theme::black.faded(0.45F), 14, 18);
    canvas.fill(box, is_grave ? rgb(0x9e1c24) : theme::panel, 14);
    Rect rest = box.inset(14, 10);
    if (line.seat) {
        const Rect row = rest.cut_top(22);
        const float width = canvas.text(voice.name(*line.seat).text, row.inset(20, 0), {.align = Align::centre});
        seat_mark(canvas, *line.seat, row.centre() - Vec2{width / 2 + 13, 0}, 7);
    }
    canvas.text(line.headline, rest.cut_top(32), {theme::heading, theme::white, Align::centre});
    canvas.text(line.detail, rest, {theme::body, theme::paper, Align::centre, false});
}

}  // namespace hanpan::marble

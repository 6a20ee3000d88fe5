// How a round of dodge looks and sounds to a spectator. The games of turns are in shows_test.cpp.
#include <map>

#include "app/games/dodge/item_art.hpp"
#include "app/ui/textures.hpp"
#include "engine/core/json/codec.hpp"
#include "tests/app/hostless_table.hpp"
#include "tests/catch.hpp"
#include "tests/engine/dodge/round.hpp"

namespace hanpan::dodge {
namespace {

using ui::Sound;
using Heard = std::map<Sound, int>;

/// Shows a round of two tick by tick, with a frame for each.
class Gallery final : public games::HostlessTable {
public:
    explicit Gallery(Round from, bool reduces_motion = false, Seats own = {})
        : HostlessTable({.game = "dodge", .seats = own}, {.seats = {{.name = "민지"}, {.name = "Alex"}}}),
          round(std::move(from)),
          reduces_motion_(reduces_motion) {
        show();
    }

    /// What has been heard in that time.
    Heard watch(Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick) {
            round.run(1);
            show();
        }
        return std::exchange(heard_, {});
    }

    /// The most frames in a row in which anything near the place lies otherwise than in the frame before. A cut makes
    /// one, and a fade none.
    int longest_movement(Point place, Tick ticks) {
        const ui::Rect near =
            ui::Rect::around(field_.corner() + in_units(place) * field_.w / in_units(field_size.x), 240, 240);
        std::vector<ui::Vec2> before;
        int longest = 0;
        for (int frames = 0; ticks-- > 0;) {
            watch(1);
            std::vector<ui::Vec2> corners;
            for (const ui::Vertex& vertex : canvas_.list().vertices) {
                if (near.contains(vertex.position) && field_.contains(vertex.position))
                    corners.push_back(vertex.position);
            }
            frames = corners == before ? 0 : frames + 1;
            longest = std::max(longest, frames);
            before = std::move(corners);
        }
        return longest;
    }

    /// The middle of the line of the last frame that begins so.
    std::optional<ui::Vec2> find(std::u32string_view words) const {
        for (const ui::WrittenLine& line : lines_) {
            if (line.letters.starts_with(words)) return line.place({0.5F, 0.5F});
        }
        return std::nullopt;
    }

    ui::Rect field() const { return field_; }
    std::size_t corners_drawn() const { return canvas_.list().vertices.size(); }
    void drop(ItemKind kind, Point at) { round.state.items.push_back({kind, at, round.state.tick}); }
    void mark(std::string_view, ui::Rect box) override { field_ = box; }
    void hold(Seat, std::int64_t, Input) override {}

    Round round;

private:
    void show() {
        constexpr ui::Vec2 size{1280, 800};
        view_->present({.view = json::Value::parse(json::dump(round.state)),
                        .events = json::Value::parse(json::dump(std::exchange(round.events, {})))},
                       stage_);
        stage_.advance(0);
        lines_.clear();
        const auto noting = canvas_.proofread(lines_);
        canvas_.begin(size, 1);
        ui_.begin({.bounds = {0, 0, size.x, size.y},
                   .now = now_ += 1.0 / ticks_per_second,
                   .reduces_motion = reduces_motion_});
        view_->draw(ui_);
        ui_.end();
        for (const auto& cues : {stage_.take_cues(), ui_.take_cues()}) {
            for (const ui::Cue& cue : cues) ++heard_[cue.sound];
        }
    }

    bool reduces_motion_;
    ui::Textures textures_;
    ui::Devices devices_;
    ui::Canvas canvas_{textures_};
    ui::Ui ui_{canvas_, devices_};
    games::Stage stage_;
    std::unique_ptr<games::GameView> view_ = games::view_of("dodge")(*this);
    ui::Rect field_;
    std::vector<ui::WrittenLine> lines_;
    Heard heard_;
    double now_ = 0;
};

constexpr Point lone_spot{units(200), units(560)};

/// The first player is far from the second, and from the banners.
Round apart() {
    Round round = Round::quiet(2);
    round.player(0).at = lone_spot;
    return round;
}

TEST_CASE("dodge counts down aloud, once a second, and then sounds the start") {
    Gallery gallery{Round(2)};
    CHECK(gallery.watch(countdown + 5) == Heard{{Sound::countdown, countdown / seconds(1)}, {Sound::go, 1}});
}

TEST_CASE("each item, a fall and each kind of wave is heard once, with a sound of its own") {
    Gallery gallery(apart(), GENERATE(false, true));
    CHECK(gallery.watch(seconds(1)).empty());

    gallery.round.shoot_at(0);
    CHECK(gallery.watch(seconds(3)) == Heard{{Sound::hit, 1}});
    for (const auto& [kind, sound] : {std::pair{ItemKind::bomb, Sound::bomb},
                                      {ItemKind::revive, Sound::revive},
                                      {ItemKind::slow, Sound::slow},
                                      {ItemKind::shield, Sound::shield}}) {
        gallery.drop(kind, gallery.round.player(1).at);
        CHECK(gallery.watch(seconds(1)) == Heard{{sound, 1}});
    }

    State& state = gallery.round.state;
    while (!state.has_boss()) {
        state.next_wave = state.tick + 1;
        const Heard heard = gallery.watch(3);
        CHECK(heard == Heard{{state.has_boss() ? Sound::warning : Sound::go, 1}});
    }
}

TEST_CASE("a player's name gives way to an item's") {
    Gallery gallery(apart());
    gallery.watch(2);
    // The name is also in the team's list, which is drawn later.
    const auto is_named = [&] { return gallery.field().contains(gallery.find(U"민지").value_or(ui::Vec2{})); };
    CHECK(is_named());
    gallery.drop(ItemKind::bomb, lone_spot - Point{{}, units(70)});
    gallery.watch(20);
    CHECK(gallery.find(U"Bomb"));
    CHECK_FALSE(is_named());
}

TEST_CASE("a player who is down is told so above the field, where it hides nobody") {
    Round round = apart();
    round.player(0).alive = false;
    Gallery gallery(round, false, {Seat{0}});
    gallery.watch(2);
    CHECK(gallery.find(U"You are down").value_or(gallery.field().centre()).y < gallery.field().y - 18);
}

TEST_CASE("balls that share a keyboard begin with their keys for names") {
    Round round = apart();
    round.state.tick = 0;
    Gallery gallery(round, false, {Seat{0}, Seat{1}});
    gallery.watch(2);
    CHECK(gallery.find(U"W A S D"));
    CHECK(gallery.find(U"Arrow keys"));
}

TEST_CASE("nothing in the strip above the field lies on the professor") {
    Round round = apart();
    round.player(0).alive = false;
    while (!round.state.has_boss()) ++round.state.wave;
    Gallery gallery(round, false, {Seat{0}});
    gallery.watch(2);
    const float middle = gallery.field().centre().x;
    CHECK(std::abs(gallery.find(U"You are down").value_or(gallery.field().centre()).x - middle) > 140);
}

TEST_CASE("with reduced motion nothing in dodge grows or bursts: only balls, bullets and timers move") {
    const bool reduces_motion = GENERATE(false, true);
    Gallery gallery(apart(), reduces_motion);
    gallery.watch(seconds(1));
    State& state = gallery.round.state;
    const auto expect_calm_only_if_asked = [&](Point place, Tick ticks) {
        const int frames = gallery.longest_movement(place, ticks);
        CAPTURE(frames);
        CHECK((frames <= 3) == reduces_motion);
    };

    SECTION("a fall") {
        gallery.round.player(0).alive = false;
        expect_calm_only_if_asked(lone_spot, seconds(1) / 2);
    }
    SECTION("a bomb") {
        gallery.drop(ItemKind::bomb, lone_spot);
        // Clear of the ball, which wears a shield's timer while the blast spreads.
        expect_calm_only_if_asked(lone_spot - Point{{}, units(180)}, seconds(1));
    }
    for (const Pattern pattern : {Pattern::aimed, Pattern::wall}) {
        DYNAMIC_SECTION("a warning of " << name_of(pattern)) {
            const Point origin{units(-24), lone_spot.y};
            state.volleys.push_back({pattern, origin, degrees(0), state.tick + warning_time});
            expect_calm_only_if_asked(origin, warning_time - 5);
        }
    }
}

TEST_CASE("with reduced motion an item comes at its full size") {
    ui::Textures textures;
    ui::Canvas canvas(textures);
    State state = Round::quiet(1).state;
    const auto width_at = [&](Tick age, bool reduces_motion) {
        state.items = {{ItemKind::shield, field_centre, state.tick - age}};
        canvas.begin({960, 720}, 1);
        draw_items({canvas, {0, 0, 960, 720}, state, 1, reduces_motion}, text::Catalogue::of(text::Language::en));
        const auto [least, most] =
            std::ranges::minmax(canvas.list().vertices, {}, [](const ui::Vertex& vertex) { return vertex.position.x; });
        return most.position.x - least.position.x;
    };
    CHECK(width_at(2, true) == width_at(30, true));
    CHECK(width_at(2, false) < width_at(30, false));
}

TEST_CASE("with reduced motion a ball leaves no trail") {
    const bool reduces_motion = GENERATE(false, true);
    Gallery moving(apart(), reduces_motion);
    Gallery resting(apart(), reduces_motion);
    moving.round.inputs[0] = right;
    moving.watch(seconds(1));
    resting.watch(seconds(1));
    CHECK((moving.corners_drawn() == resting.corners_drawn()) == reduces_motion);
}

}  // namespace
}  // namespace hanpan::dodge

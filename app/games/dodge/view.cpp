#include "app/games/dodge/view.hpp"

#include "app/games/dodge/ball_art.hpp"
#include "app/games/dodge/item_art.hpp"
#include "app/games/dodge/scoreboard.hpp"
#include "app/games/dodge/story.hpp"
#include "app/games/dodge/volley_art.hpp"
#include "app/storage_toast.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/overloaded.hpp"
#include "engine/core/reading.hpp"
#include "engine/dodge/dodge.hpp"

namespace hanpan::dodge {
namespace {

using namespace ui;

constexpr float status_height = 48;
constexpr float button_height = 44;
/// The last hit is left in sight for this long before the result covers it.
constexpr float last_look_seconds = 0.9F;
constexpr EnumMap<ItemKind, Sound> item_sounds{{Sound::revive, Sound::shield, Sound::slow, Sound::bomb}};

void draw_floor(const Field& field) {
    constexpr Color floor = rgb(0x0c0f17);
    const Color tint = field.state.is_slow() ? color_of(ItemKind::slow) : rgb(0x6f86c9);
    field.canvas.fill(field.box, floor);
    for (int column = 1; column < 16; ++column) {
        field.canvas.fill({field.box.at(column / 16.0F, 0).x, field.box.y, 1, field.box.h}, floor.towards(tint, 0.1F));
    }
    for (int row = 1; row < 12; ++row) {
        field.canvas.fill({field.box.x, field.box.at(0, row / 12.0F).y, field.box.w, 1}, floor.towards(tint, 0.1F));
    }
    for (const float radius : {0.125F, 0.375F}) {
        field.canvas.ring(field.box.centre(), field.box.h * radius, 2, floor.towards(tint, 0.14F));
    }
    field.canvas.outline(field.box.inset(-2), floor.towards(tint, field.state.is_slow() ? 1 : 0.45F), 2, 3);
    for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const Vec2 at = field.box.inset(-2).at(corner.x, corner.y);
        const Vec2 arm = (Vec2{0.5F, 0.5F} - corner) * 64;
        field.canvas.path({at + Vec2{arm.x, 0}, at, at + Vec2{0, arm.y}}, 4, tint);
    }
}

class View final : public games::GameView {
public:
    explicit View(games::Table& table) : table_(table), best_runs_(storage::data_folder() / "dodge.json") {}

    void present(const net::Snapshot& snapshot, games::Stage& stage) override {
        const State state = read_state<Dodge>(snapshot.view);
        if (!prediction_) {
            const Seconds round_trip = table_.session() != nullptr ? table_.session()->round_trip() : Seconds{};
            prediction_.emplace(state, round_trip, std::bind_front(&View::send, this));
        }
        prediction_->hear(state, table_.welcome().seats, snapshot.leads);
        league_.difficulty = state.difficulty;
        league_.with_bots |=
            has(net::SeatKind::bot) || std::ranges::any_of(table_.roster().seats, &net::Occupant::is_steered_by_bot);

        for (const json::Value& event : snapshot.events.items()) {
            table_.tell(event);
            if (const auto known = json::read_known<Event>(event)) react(*known, stage);
        }
        if (!state.is_over()) {
            has_played_ |= !table_.is_watching();
        } else if (std::exchange(has_played_, false)) {
            record(state);
            stage.pause(last_look_seconds);
        }
    }

    void draw(Ui& ui) override {
        auto [board, side] = games::Frame(ui.bounds());
        const Rect arena = board.fitted({960, 720 + status_height});
        Rect box = arena;
        const Rect strip = box.cut_top(status_height * arena.w / 960);
        play(ui, box);
        const Field field{ui.canvas, box, prediction_->state(), prediction_->fraction(), ui.reduces_motion()};

        table_.mark("field", box);
        draw_floor(field);
        draw_professor(ui, field);
        draw_status(field, table_, strip.inset(0, 2).moved({0, -4}));
        draw_field(ui, field);
        draw_side(ui, side);
        storage::toast(ui, best_runs_.take_notice());
    }

    bool is_out(Seat seat) const override {
        return prediction_ && prediction_->state().players.has(seat) && prediction_->state().players[seat].is_down();
    }

    std::string result_note() const override {
        const text::Catalogue& say = table_.voice().say;
        const std::vector<Run> runs = best_runs_.of(league_);
        if (runs.empty()) return {};
        const std::string best = stopwatch(runs[0].survived);
        const text::Blank league{"league", league_name(say, league_)};
        if (place_ != 1) return say("dodge.best.stands", {league, {"time", best}});
        if (runs.size() == 1) return say("dodge.best.first", {league, {"time", best}});
        return say("dodge.best.new", {league, {"time", best}, {"before", stopwatch(runs[1].survived)}});
    }

private:
    bool is_paused() const { return table_.roster().paused; }
    bool has(net::SeatKind kind) const {
        return std::ranges::count(table_.roster().seats, kind, &net::Occupant::kind) > 0;
    }

    /// Only a round that is played here can set a record.
    std::optional<Tick> time_to_beat() const {
        if (table_.session() == nullptr || table_.is_watching()) return std::nullopt;
        const std::vector<Run> runs = best_runs_.of(league_);
        return runs.empty() ? std::nullopt : std::optional(runs[0].survived);
    }

    void send(Seat seat, Tick tick, Input held) {
        // The host would refuse an input that followed the request to free its seat.
        if (table_.is_mine(seat) && seat != leaving_) table_.hold(seat, tick, held);
    }

    void react(const Event& event, games::Stage& stage) {
        std::visit(Overloaded{[&](const WaveBegan& began) { stage.sound(began.boss ? Sound::warning : Sound::go); },
                              [&](const Took& took) {
                                  traces_.burst(in_units(took.at), color_of(took.item));
                                  stage.sound(item_sounds[took.item]);
                              },
                              // Falls are shown as they are predicted, which is sooner.
                              [](const auto&) {}},
                   event);
    }

    void record(const State& state) {
        Run run{league_, state.survived(), state.wave};
        for (const net::Occupant& occupant : table_.roster().seats) {
            if (occupant.kind == net::SeatKind::human) run.names.push_back(occupant.name);
        }
        place_ = best_runs_.add(run);
    }

    Inputs held_now(Ui& ui, Rect field) {
        // Only a press that began on the field leads the ball, and not one on a button.
        is_led_ = (ui.clicked(field) || is_led_) && ui.is_dragging();
        const Vec2 pointer = (ui.pointer() - field.corner()) * (in_units(field_size.x) / field.w);
        Inputs held{};
        for (const Seat seat : controls_.seats()) {
            const auto to_pointer = is_led_ ? std::optional{pointer - prediction_->ball(seat)} : std::nullopt;
            if (!ui.is_inert() && !is_paused()) held[seat.index()] = controls_.held_by(seat, ui.devices(), to_pointer);
            if (const json::Value keys = table_.advice(); !keys.is_null()) held[seat.index()] = json::read<Input>(keys);
        }
        return held;
    }

    /// Lets a frame's time pass, with the keys that are held now.
    void play(Ui& ui, Rect field) {
        controls_.seat(table_.welcome().seats);
        if (leaving_ && !table_.is_mine(*leaving_)) leaving_.reset();
        const Inputs held = held_now(ui, field);
        const bool is_running = !is_paused() && !prediction_->state().is_over();
        if (is_running) ui.claim_gamepads();
        // The arrows steer, and must not also move the focus among the buttons.
        for (const Key arrow : {Key::left, Key::right, Key::up, Key::down}) {
            if (is_running || table_.is_guided()) ui.pressed(arrow);
        }

        // While paused the window rests, so the frame that ends a pause has no time of its own either.
        const Seconds passed{drawn_at_ && !is_paused() ? ui.now() - *drawn_at_ : 0};
        drawn_at_ = is_paused() ? std::nullopt : std::optional{ui.now()};
        const State before = prediction_->state();
        prediction_->advance(passed, held);
        traces_.follow(*prediction_, played_ += passed);
        notice_changes(ui, before, prediction_->state());
        if (is_running || (!is_paused() && traces_.has_bursts())) ui.keep_moving();

        // The menu stops a round that no other computer is playing in.
        const auto people = std::ranges::count(table_.roster().seats, net::SeatKind::human, &net::Occupant::kind);
        const bool opened_menu = ui.is_inert() && !std::exchange(was_inert_, true);
        was_inert_ = ui.is_inert();
        if (opened_menu && is_running && table_.welcome().is_owner && people == std::ssize(controls_.seats())) {
            if (net::Session* session = table_.session()) session->pause(true);
        }
    }

    void notice_changes(Ui& ui, const State& before, const State& now) {
        const int second = now.tick / seconds(1);
        if (std::exchange(counted_, second) != second && now.tick < countdown) ui.play(Sound::countdown);
        for (const Seat seat : before.players.seats()) {
            if (!now.players.has(seat) || now.players[seat].left) continue;
            if (before.players[seat].alive == now.players[seat].alive) continue;
            const bool fell = before.players[seat].alive;
            traces_.burst(in_units(now.players[seat].at), fell ? theme::seat_color(seat) : theme::good);
            if (fell) ui.play(Cue{Sound::hit, table_.is_mine(seat) ? 1 : 0.5F});
        }
    }

    /// He perches on the top edge, and hops to wherever his next volley starts.
    void draw_professor(Ui& ui, const Field& field) {
        const std::optional<float> place = professors_place(field.state);
        professor_at_ = place.value_or(professor_at_);
        const float shown = ui.glide("dodge.professor", place ? 1 : 0);
        const float across = ui.glide("dodge.professor.place", professor_at_);
        if (shown == 0) return;
        const auto fading = ui.canvas.faded(shown);
        const Vec2 centre =
            ui.reduces_motion() ? field.box.at(professor_at_, 0) : field.box.at(across, 0) - Vec2{0, 60 * (1 - shown)};
        ui.canvas.picture("dodge/art/professor", Rect::around(centre, 120, 120));
    }

    void draw_field(Ui& ui, const Field& field) {
        const auto clip = ui.canvas.clipped(field.box);
        std::vector<Rect> written = draw_headline(field, table_);
        draw_warnings(field);
        if (!ui.reduces_motion()) traces_.draw_trails(field);
        std::ranges::copy(draw_items(field, ui.words()), std::back_inserter(written));
        draw_balls(field, *prediction_, table_);
        draw_names(field, *prediction_, table_, controls_, std::move(written));
        draw_bullets(field);
        if (!ui.reduces_motion()) draw_blast(field);
        draw_own_cores(field, *prediction_, table_);
        ui.reduces_motion() ? traces_.draw_spots(field) : traces_.draw_bursts(field);
    }

    void draw_side(Ui& ui, Rect side) {
        const State& state = prediction_->state();
        if (!state.is_over()) draw_aim(ui, side, state, time_to_beat());
        draw_team(ui.canvas, side, state, table_);
        if (state.is_over()) {
            draw_best_runs(ui, side, best_runs_.of(league_), place_);
        } else {
            draw_buttons(ui, side);
            draw_keys(ui, side, controls_);
        }
        table_.draw_story(ui, side);
    }

    void draw_buttons(Ui& ui, Rect& side) {
        if (table_.session() == nullptr) return;
        net::Session& session = *table_.session();
        const auto row = [&] { return side.cut_bottom(button_height, 8); };
        if (table_.welcome().is_owner && button(ui, row(), ui.say(is_paused() ? "dodge.resume" : "dodge.pause"),
                                                {.key = Key::p, .is_main = is_paused()})) {
            session.pause(!is_paused());
        }
        const Seats& seats = controls_.seats();
        if (seats.size() > 1 && button(ui, row(), ui.say("dodge.remove_player"), {.key = Key::del})) {
            leaving_ = seats[seats.size() - 1];
            session.remove_player(*leaving_);
        }
        if (seats.empty() || !controls_.has_room(ui.devices())) return;
        const bool is_full = table_.roster().seats.size() == max_seats && !has(net::SeatKind::open);
        if (button(ui, row(), ui.say("dodge.add_player"),
                   {.key = Key::n, .why_not = is_full ? ui.say("dodge.full") : ""})) {
            session.add_player(ui.say("dodge.player", {{"n", seats.size() + 1}}));
        }
    }

    games::Table& table_;
    std::optional<Prediction> prediction_;
    Controls controls_;
    std::optional<Seat> leaving_;
    std::optional<double> drawn_at_;
    Seconds played_{};
    bool was_inert_ = false;
    bool is_led_ = false;  ///< By the pointer.

    Traces traces_;
    int counted_ = -1;
    float professor_at_ = 0.5F;

    BestRuns best_runs_;
    League league_;
    bool has_played_ = false;
    std::optional<int> place_;
};

}  // namespace

std::unique_ptr<games::GameView> make_view(games::Table& table) {
    return std::make_unique<View>(table);
}

}  // namespace hanpan::dodge

#include "app/games/marble/view.hpp"

#include "app/games/hinted_view.hpp"
#include "app/games/marble/answer.hpp"
#include "app/games/marble/deed.hpp"
#include "app/games/marble/plate.hpp"
#include "app/games/marble/recap.hpp"
#include "app/games/marble/show.hpp"
#include "app/games/marble/story.hpp"
#include "app/games/marble/story_advice.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

using namespace ui;

constexpr float button_gap = 8;
constexpr Color on_lagoon = rgb(0xd5eef2);

class MarbleView final : public games::HintedView<Marble, advise, hint> {
public:
    using HintedView::HintedView;

    void draw(Ui& ui) override {
        const games::Frame frame(ui.bounds());
        const Layout layout(frame.board);
        follow_pointer(ui, layout);
        follow_arrows(ui, layout);

        Marks marks{.looked_at = looked_at_, .hop = show_.hop(), .growth = show_.growth()};
        if (is_asked()) {
            marks.choosable = answer_.choosable();
            marks.chosen = answer_.chosen();
        }
        draw_board(ui, layout, shown, marks);
        draw_centre(ui, layout.centre());
        for (const Seat seat : shown.players.seats()) draw_player(ui, layout.plate(seat), seat);
        draw_side(ui, frame.side);
        show_.draw(ui, layout, table.voice());
    }

    bool is_out(Seat seat) const override { return shown.players.has(seat) && shown.players[seat].bankrupt; }

private:
    void stage_event(const Event& event, const Move& move, games::Stage& stage) override {
        is_showing_ = true;
        show_.stage(stage, event, move.seed);
        stage.then([this, event, mover = move.before.turn] { recap_.note(event, mover, shown); });
    }

    void on_question() override {
        is_showing_ = false;
        answer_ = {};
        if (!table.is_mine(shown.asked()) || victory(shown)) return;
        show_.turn_to_mover();
        follow(suggestion(shown.asked()));
    }

    void follow(const Action& advised) override {
        answer_ = Answer(shown, advised);
        looked_at_.reset();
    }

    bool is_asked() const { return !asked().empty(); }
    bool is_choosing() const { return is_asked() && !answer_.choosable().empty(); }

    void press(const Action& option) {
        if (const auto action = answer_.press(option)) send(*action);
    }

    void send(const Action& action) {
        looked_at_.reset();
        act(shown.asked(), action);
    }

    /// The tile whose deed is shown.
    Tile subject() const {
        if (looked_at_) return *looked_at_;
        if (is_choosing()) return *answer_.chosen();
        return is_asked() ? shown.mover().tile : show_.spotlight();
    }

    void follow_pointer(Ui& ui, const Layout& layout) {
        const auto under = ui.is_pointing_at(ui.bounds()) ? layout.tile_at(ui.pointer()) : std::nullopt;
        // A pointer that merely rests on the board does not hide the deed that the keys or the game have turned to.
        if (std::exchange(pointer_, ui.pointer()) != ui.pointer()) looked_at_ = under;
        if (!under || !is_choosing() || !ui.clicked(ui.bounds())) return;

        const Action action = answer_.aimed_at(*under);
        if (const std::string why = why_not(shown.asked(), action); !why.empty()) {
            ui.toast(why);
            return ui.play(Sound::refused);
        }
        ui.play(Sound::click);
        action == answer_.main() ? press(action) : answer_.choose(*under);
    }

    void follow_arrows(Ui& ui, const Layout& layout) {
        constexpr std::array<std::pair<Key, Vec2>, 4> arrows{
            {{Key::left, {-1, 0}}, {Key::right, {1, 0}}, {Key::up, {0, -1}}, {Key::down, {0, 1}}}};
        for (const auto& [key, way] : arrows) {
            if (!ui.pressed(key)) continue;
            ui.focus().clear();
            if (is_choosing()) {
                answer_.choose(layout.neighbour(*answer_.chosen(), answer_.choosable(), way));
                looked_at_.reset();
            } else {
                looked_at_ = layout.neighbour(subject(), every_tile, way);
            }
        }
    }

    std::string prompt(const Ui& ui) const {
        if (!answer_.is_proposing_sale()) return question(table.voice(), shown);
        const Tile tile = *answer_.chosen();
        return ui.say("marble.table.confirm_sale", {{"tile", title(ui.words(), tile)}, {"n", sale_price(shown, tile)}});
    }

    bool is_yours() const { return table.is_mine(shown.asked()) && !table.is_hot_seat(); }
    std::string whose_turn(const Ui& ui) const {
        return is_yours() ? ui.say("marble.table.your_turn") : table.name(shown.asked()).text;
    }

    void draw_player(Ui& ui, Rect plate, Seat seat) const {
        draw_plate(ui, plate, shown, seat, table.title(seat), recap_.ruin(ui.words(), shown, seat));
        // Whoever has watched their turn being acted out needs no reminder.
        if (ui.animates() || !table.is_mine(seat)) return;
        if (const auto line = recap_.last_turn(table.voice(), shown, seat))
            draw_last_turn(ui, plate, shown, seat, *line);
    }

    void draw_centre(Ui& ui, Vec2 centre) const {
        Canvas& canvas = ui.canvas;
        canvas.label(ui.say("marble.round", {{"n", shown.round}, {"of", shown.rounds}}), centre - Vec2{0, 162},
                     {theme::body, shown.round == shown.rounds ? theme::gold : on_lagoon});
        if (shown.phase == Phase::over || show_.has_banner()) return;

        canvas.paragraph(ui.say(is_choosing() && !is_showing_ ? "marble.table.choose" : "marble.table.goal"),
                         Rect::around(centre + Vec2{0, 126}, 260, 60), {theme::small, on_lagoon, Align::centre, false});
        const Seat seat = shown.asked();
        const Rect row = Rect::around(centre + Vec2{12, -126}, 236, 30);
        const float width =
            canvas.text(whose_turn(ui), row, {theme::heading, is_yours() ? theme::gold : theme::white, Align::centre});
        seat_mark(canvas, seat, row.centre() - Vec2{width / 2 + 17, 0}, 10);
        // The prompts speak to whoever must answer.
        if (is_showing_ || !is_asked()) return;

        canvas.paragraph(prompt(ui), Rect::around(centre - Vec2{0, 80}, 330, 48),
                         {theme::body, theme::white, Align::centre});
    }

    void draw_side(Ui& ui, Rect side) {
        const Tile tile = subject();
        const auto* build = is_asked() && tile == shown.mover().tile ? std::get_if<Build>(&answer_.main()) : nullptr;
        draw_deed(ui, side.cut_top(deed_height, theme::gap), table.voice(), shown, tile,
                  build != nullptr ? build->level : Building::none);

        const int rows = !is_asked() ? 1 : answer_.is_proposing_sale() ? 2 : static_cast<int>(answer_.options().size());
        const float height = rows > 2 ? 42 : theme::button_height;
        const Rect foot = side.cut_bottom(rows * (height + button_gap) - button_gap, theme::gap);
        table.draw_story(ui, side);
        if (!is_asked()) return draw_waiting(ui, foot);
        answer_.is_proposing_sale() ? draw_confirmation(ui, foot) : draw_options(ui, foot);
    }

    void draw_options(Ui& ui, Rect foot) {
        const std::vector<Action> options = answer_.options();
        const int count = static_cast<int>(options.size());
        // The main action is the lowest, where Roll was, so that a click too many gives nothing up.
        const int main = static_cast<int>(std::ranges::find(options, answer_.main()) - options.begin());
        for (int i = 0; i < count && is_asked(); ++i) {
            const Action& option = options[i];
            const int row = i == main ? count - 1 : i > main ? i - 1 : i;
            const Key key = std::holds_alternative<Pass>(option) ? Key::e : count > 1 ? digit_key(i + 1) : Key::none;
            const Behaviour behaviour{
                .key = key, .is_main = option == answer_.main(), .why_not = why_not(shown.asked(), option)};
            // Want of coins shows in the price, but nothing on the table counts laps.
            const bool needs_lap = Marble::refusal(shown, shown.asked(), option) == Refusal::needs_lap;
            const std::string label =
                needs_lap ? ui.say("marble.do.manor_later") : Story::choice(table.voice(), shown, option);
            if (button(ui, foot.row(row, count, button_gap), label, behaviour)) press(option);
        }
    }

    /// "No" lies where "Sell" was, so that a double click sells nothing.
    void draw_confirmation(Ui& ui, Rect foot) {
        if (button(ui, foot.row(0, 2, button_gap), ui.say("marble.do.confirm_sale"), {.is_main = true})) {
            send(answer_.confirm());
        }
        if (button(ui, foot.row(1, 2, button_gap), ui.say("marble.do.keep_it"), {.key = Key::escape})) {
            answer_.withdraw();
        }
    }

    void draw_waiting(Ui& ui, Rect foot) const {
        const Seat seat = shown.asked();
        if (shown.phase == Phase::over || table.is_mine(seat)) return;
        ui.canvas.fill(foot, theme::panel, theme::radius);
        Rect inside = foot.inset(14, 0);
        seat_mark(ui.canvas, seat, inside.cut_left(20, 8).centre(), 9);
        ui.canvas.text(ui.say(table.is_watching() ? "marble.table.their_turn" : "marble.table.waiting",
                              {{"who", table.name(seat)}}),
                       inside, {theme::body, theme::mute, Align::left, false});
    }

    Show show_{shown};
    Recap recap_;
    Answer answer_;
    std::optional<Tile> looked_at_;
    Vec2 pointer_;
    bool is_showing_ = false;
};

}  // namespace

std::unique_ptr<games::GameView> make_view(games::Table& table) {
    return std::make_unique<MarbleView>(table);
}

}  // namespace hanpan::marble

#include "app/dice/tray.hpp"
#include "app/games/football/card_face.hpp"
#include "app/games/football/chart_art.hpp"
#include "app/games/football/field.hpp"
#include "app/games/football/story.hpp"
#include "app/games/football/story_rules.hpp"
#include "app/games/football/teaching.hpp"
#include "app/text/grammar.hpp"
#include "engine/football/football.hpp"

namespace hanpan::football {
namespace {

using namespace ui;
using games::draw_callout;
using games::draw_caption;
using games::draw_step_arrow;
using games::draw_tag;

constexpr Seat us{0};
constexpr Seat them{1};

std::string word(const Ui& ui, std::string_view name, std::initializer_list<text::Blank> blanks = {}) {
    return ui.words().word("football.rules", name, blanks);
}

State snap_at(int ball, int down = 1, Yards to_go = yards_for_first_down) {
    return {
        .phase = Phase::play, .clock = Seconds{300}, .ball = Yards{ball}, .down = down, .to_go = to_go, .minutes = 8};
}

Field draw_line_up(Ui& ui, Rect box, const State& state) {
    const Field field(ui.canvas, box);
    const std::array names{word(ui, "us"), word(ui, "them")};
    field.draw_turf({ui.words(), names});
    field.draw_play({state, std::nullopt, std::nullopt}, 0);
    return field;
}

void draw_aim(Ui& ui, Rect box) {
    const Field field = draw_line_up(ui, box.centred(box.w, 400), snap_at(30));
    draw_step_arrow(ui.canvas, field.at(50, 0), field.at(101, 0), theme::white);
    const Color ours = theme::seat_color(us).lighter(0.35F);
    const Color theirs = theme::seat_color(them).lighter(0.35F);
    draw_callout(ui.canvas, word(ui, "offense"), field.at(12, -35), field.at(24, -3), ours);
    draw_callout(ui.canvas, word(ui, "defense"), field.at(52, -35), field.at(43, -10), theirs);
    draw_callout(ui.canvas, word(ui, "end_zone"), field.at(93, -35), field.at(105, -19), theme::gold);
    draw_callout(ui.canvas, word(ui, "blue_line"), field.at(10, 35), field.at(30, 24), scrimmage_blue);
    draw_callout(ui.canvas, word(ui, "gold_line"), field.at(60, 35), field.at(40, 24), theme::gold);
}

/// One try, on a strip of the field seen from close by.
void draw_try(Ui& ui, Rect row, const State& state, std::optional<Yards> gain) {
    constexpr int first_yard = 28;
    constexpr int yards_shown = 26;
    Canvas& canvas = ui.canvas;
    draw_caption(canvas, down_and_distance(ui.words(), state),
                 word(ui, gain ? "try" : "new_tries", {{"n", state.down}, {"to_go", state.to_go}}),
                 row.cut_left(210, 14).inset(0, 22), gain ? theme::paper : theme::gold);
    const auto at = [&](Yards spot, float down) {
        return row.at(static_cast<float>(spot.count() - first_yard) / yards_shown, down);
    };
    canvas.fill(row, grass, 10);
    for (Yards spot{first_yard + 1}; spot < Yards{first_yard + yards_shown}; spot += Yards{1}) {
        const bool is_whole = spot.count() % 5 == 0;
        canvas.line(at(spot, is_whole ? 0 : 0.88F), at(spot, 1), 1.5F, theme::white.faded(0.4F));
    }
    canvas.line(at(state.ball, 0), at(state.ball, 1), 4, scrimmage_blue);
    canvas.line(at(state.ball + state.to_go, 0), at(state.ball + state.to_go, 1), 4, theme::gold);
    const bool is_enough = gain >= state.to_go;
    if (gain > Yards{}) draw_step_arrow(canvas, at(state.ball, 0.5F), at(state.ball + *gain, 0.5F), theme::white);
    draw_football(canvas, at(state.ball, 0.5F), 34);
    if (!gain) return;
    const char* result = is_enough ? "first_down" : gain > Yards{} ? "gain" : "no_gain";
    draw_tag(canvas, word(ui, result, {{"n", *gain}}), row.at(0.79F, 0.5F), is_enough ? theme::gold : theme::paper);
}

void draw_downs(Ui& ui, Rect box) {
    box = box.inset(0, 8);
    State state = snap_at(30);
    for (const Yards gain : {Yards{3}, Yards{0}, Yards{5}, Yards{4}}) {
        draw_try(ui, box.row(state.down - 1, last_down + 1, 12), state, gain);
        state = snap_at((state.ball + gain).count(), state.down + 1, state.to_go - gain);
    }
    draw_try(ui, box.row(last_down, last_down + 1, 12), snap_at(state.ball.count()), std::nullopt);
}

void draw_fourth_down(Ui& ui, Rect box) {
    static const State state = snap_at(68, last_down, Yards{2});
    static const Forecast odds(state, us);
    const Field field = draw_line_up(ui, box.cut_top(250, 16), state);
    draw_tag(ui.canvas, down_and_distance(ui.words(), state), field.at(35, 0), theme::gold);
    int column = 0;
    for (const Card card : {Card::power, Card::field_goal, Card::punt}) {
        Rect place = box.column(column++, 3, 16);
        draw_card(ui, place.cut_top(card_size.y, 8).centred(card_size.x, card_size.y), card, {&odds});
        const std::string choice = "choice." + std::string(name_of(card));
        draw_caption(ui.canvas, word(ui, choice),
                     word(ui, choice + ".means", {{"n", points_for[ScoreKind::field_goal]}}), place);
    }
}

void draw_matchup(Ui& ui, Rect row, Card play, Card stops_it, Card leaves_it_open) {
    const auto place = [&](float across) { return Rect::around({row.at(across, 0).x, row.y + 111}, 188, 222); };
    draw_card(ui, place(0.14F), play);
    ui.canvas.label(ui.say("football.versus"), place(0.345F).centre(), {theme::title, theme::mute});
    for (const auto& [defense, across] : {std::pair{stops_it, 0.55F}, {leaves_it_open, 0.85F}}) {
        const int modifier = playbook().modifier(play, defense);
        draw_card(ui, place(across), defense);
        draw_tag(ui.canvas, word(ui, modifier < 0 ? "guessed" : "fooled", {{"n", modifier}}),
                 place(across).at(0.5F, 1) + Vec2{0, 26}, modifier < 0 ? theme::bad : theme::good);
    }
}

void draw_matchups(Ui& ui, Rect box) {
    draw_matchup(ui, box.row(0, 2, 20), Card::dive, Card::run_blitz, Card::dime);
    draw_matchup(ui, box.row(1, 2, 20), Card::post, Card::prevent, Card::goal_line);
}

auto throw_picture() {
    Play play{.offense = Card::slant, .defense = Card::nickel, .dice = {7, 3, 11, 5}, .from = Yards{30}};
    play.result = play.cell().result;
    play.yards = play.cell().yards;
    dice::Tray duel({300, 170}, 62);
    duel.lay({{dice::Shape::d10, play.dice[0], theme::seat_color(us)},
              {dice::Shape::d10, play.dice[1], theme::seat_color(them)}},
             3);
    dice::Tray pair = duel;
    pair.lay({{dice::Shape::d12, play.dice[2]}, {dice::Shape::d12, play.dice[3]}}, 5);
    return [=](Ui& ui, Rect box) {
        const Rect chart = box.cut_bottom(280, 14);
        ui.canvas.fill(chart, theme::night, theme::radius);
        draw_throw(ui, chart.inset(12), play, true);
        int column = 0;
        for (const auto& [tray, picks] : {std::pair{&duel, "row"}, {&pair, "column"}}) {
            Rect half = box.column(column++, 2, 14);
            ui.canvas.fill(half, theme::felt, theme::radius);
            ui.canvas.text(word(ui, picks), half.cut_bottom(56).inset(12, 8),
                           {theme::large, theme::paper, Align::centre});
            tray->draw(ui.canvas, half.inset(20));
        }
    };
}

void draw_scores(Ui& ui, Rect box) {
    const Rect points = box.cut_top(300, 24);
    int column = 0;
    for (const ScoreKind kind : every<ScoreKind>) {
        Rect tile = points.column(column++, count_of<ScoreKind>, 10);
        ui.canvas.fill(tile, theme::night, theme::radius);
        const Vec2 centre = tile.cut_top(140).centre();
        ui.canvas.circle(centre, 48, kind == ScoreKind::touchdown ? theme::gold : theme::paper);
        ui.canvas.label(text::numeral(points_for[kind].count()), centre, {theme::huge, theme::ink});
        const std::string score = "score." + std::string(name_of(kind));
        draw_caption(ui.canvas, word(ui, score), word(ui, score + ".means"), tile.inset(8, 0));
    }
    column = 0;
    for (const Card card : {Card::extra_point, Card::two_point, Card::deep}) {
        const Rect place = box.column(column++, 3, 60).centred(card_size.x, card_size.y);
        draw_card(ui, place, card);
        const Vec2 beside = place.at(1, 0.5F) + Vec2{52, 0};
        if (column == 1) ui.canvas.label(word(ui, "or"), beside, {theme::large, theme::mute});
        if (column == 2) draw_step_arrow(ui.canvas, beside - Vec2{28, 0}, beside + Vec2{28, 0});
    }
}

}  // namespace

std::vector<games::RulesPage> rules_pages(const text::Catalogue& say) {
    return games::illustrated(rules_in_words(say),
                              {draw_aim, draw_downs, draw_fourth_down, draw_matchups, throw_picture(), draw_scores});
}

}  // namespace hanpan::football

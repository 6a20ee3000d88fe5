#include <algorithm>

#include "app/games/town/story.hpp"
#include "app/games/town/town_view.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::town {

using namespace ui;

namespace {

constexpr float prompt_height = 44;
constexpr float button_gap = 8;
constexpr float usual_height = prompt_height + 2 * (theme::button_height + button_gap);

}  // namespace

void TownView::draw_side(Ui& ui, Rect box) {
    std::vector<Button> offered = asked().empty() ? std::vector<Button>() : buttons(ui);
    // The main action is the lowest in every question, so that the pointer can stay where it is.
    const auto main = std::ranges::find(offered, pick_, &Button::action);
    if (main != offered.end()) std::rotate(main, main + 1, offered.end());
    const int rows = std::max<int>(2, offered.size());
    const float height = rows > 2 ? 42 : theme::button_height;
    Rect foot = box.cut_bottom(std::max(usual_height, prompt_height + rows * (height + button_gap)), button_gap);
    table.draw_story(ui, box);
    if (offered.empty()) return draw_waiting(ui, foot);

    if (offered.size() == 1) foot.cut_top(height, button_gap);
    Rect question = foot.cut_top(prompt_height, button_gap);
    seat_mark(ui.canvas, shown.turn, question.cut_left(24, 6).centre(), 8);
    const TextStyle style{theme::small};
    const float lines = std::min(question.h, ui.canvas.paragraph_height(prompt(ui), question.w, style));
    ui.canvas.paragraph(prompt(ui), question.centred(question.w, lines), style);

    for (const auto& [action, key, label, why_not] : offered) {
        const Behaviour behaviour{.key = key, .is_main = action == pick_ && why_not.empty(), .why_not = why_not};
        if (button(ui, foot.cut_top(height, button_gap), label, behaviour)) play(ui, action);
    }
}

void TownView::play(Ui& ui, const Action& action) {
    ui.focus().clear();
    act(shown.turn, action);
}

void TownView::draw_waiting(Ui& ui, Rect box) const {
    Rect inside = panel(ui.canvas, box).inset(0, 16);
    seat_mark(ui.canvas, shown.turn, inside.cut_top(34, 4).centre(), 13);
    const bool is_over = shown.phase == Phase::over;
    ui.canvas.text(is_over ? table.name(shown.turn).text : heading_for(ui, "town.turn", shown.turn),
                   inside.cut_top(28, 6), {theme::large, theme::paper, Align::centre});
    if (show_.is_running() || (table.is_mine(shown.turn) && !is_over)) return;
    ui.canvas.paragraph(ui.words().word("town.phase", shown.phase, {{"total", shown.total()}}), inside,
                        {theme::small, theme::mute, Align::centre, false});
}

std::vector<TownView::Button> TownView::buttons(const Ui& ui) const {
    const auto plain = [&](const Action& action, Key key) {
        return Button{action, key, label(table.voice(), action), why_not(shown.turn, action)};
    };
    const auto unpicked = [&](const char* name, const char* hint) {
        return Button{Keep{}, Key::none, ui.say(name), ui.say(hint)};
    };
    std::vector<Button> list;
    switch (shown.phase) {
    case Phase::roll: return {plain(Roll{1}, Key::q), plain(Roll{2}, Key::w)};
    case Phase::settle:
        list.push_back(plain(Keep{}, Key::e));
        if (may_add(shown)) list.push_back(plain(Add{}, Key::a));
        if (may_reroll(shown)) list.insert(list.end(), {plain(Reroll{{1}}, Key::q), plain(Reroll{{2}}, Key::w)});
        break;
    case Phase::studio: return {{pick_, Key::none, ui.say("town.do.collect")}};
    case Phase::exchange:
        list.push_back(std::holds_alternative<Swap>(pick_) ? Button{pick_, Key::none, ui.say("town.do.trade")}
                                                           : unpicked("town.do.trade", "town.why.no_trade"));
        list.push_back(plain(Decline{}, Key::e));
        break;
    case Phase::buy:
        list.push_back(pick_ == Action{Pass{}} ? unpicked("town.do.shop", "town.why.no_pick")
                                               : plain(pick_, Key::none));
        list.push_back(plain(Pass{}, Key::e));
        if (shown.thrower().has(Landmark::airfield)) list.back().label = ui.say("town.do.fly", {{"n", airfield_pays}});
        break;
    case Phase::over: break;
    }
    return list;
}

std::string TownView::prompt(const Ui& ui) const {
    const bool names_pick = std::holds_alternative<Swap>(pick_) || std::holds_alternative<Take>(pick_);
    const std::string question =
        names_pick ? label(table.voice(), pick_)
                   : ui.words().word("town.ask", shown.phase, {{"total", shown.total()}, {"n", shown.thrower().coins}});
    return table.is_hot_seat() ? ui.say("town.named", {{"who", table.name(shown.turn)}, {"words", question}})
                               : question;
}

}  // namespace hanpan::town

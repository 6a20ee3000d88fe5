#include "app/screens/guide/rules_book.hpp"

#include <algorithm>
#include <ranges>

#include "app/games/teaching.hpp"
#include "app/screens/guide/guided_screen.hpp"
#include "app/screens/page.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float text_width = 336;
constexpr float words_size = 22;
constexpr float head_height = 44;
constexpr float margin = 28;
constexpr float gutter = 24;
constexpr Vec2 book_size = games::illustration_size +
                           Vec2{gutter + text_width, head_height + theme::button_height + 2 * theme::gap} +
                           Vec2{margin, margin} * 2;

class RulesBook final : public Screen {
public:
    RulesBook(App& app, std::string_view game, OffersGuide offers_guide)
        : app_(app), game_(game), offers_guide_(offers_guide) {}

    void draw(Ui& ui) override {
        if (std::exchange(language_, ui.words().language()) != ui.words().language()) {
            pages_ = games::teaching_of(game_).rules_pages(ui.words());
        }
        Rect box = dialog(ui, book_size);
        draw_head(ui, box.cut_top(head_height, theme::gap));
        draw_foot(ui, box.cut_bottom(theme::button_height, theme::gap));
        const games::RulesPage& page = pages_[page_];
        draw_words(ui.canvas, box.cut_right(text_width, gutter), page);
        page.illustrate(ui, box);
    }

private:
    int last_page() const { return static_cast<int>(pages_.size()) - 1; }

    void draw_head(Ui& ui, Rect row) {
        const bool closes =
            button(ui, row.cut_right(150, theme::gap).inset(0, 2), ui.say("rules.close"), {.key = Key::escape});
        if (closes || ui.pressed(Key::f1)) app_.uncover();
        if (offers_guide_ == OffersGuide::yes &&
            button(ui, row.cut_right(220, theme::gap).inset(0, 2), ui.say("guide.offer"), {.key = Key::g})) {
            app_.go(guided_screen(app_, game_));
        }
        draw_cover(ui.canvas, row.cut_left(66, 14), game_);
        ui.canvas.text(ui.say("rules.of", {{"game", game_name(ui, game_)}}), row, {theme::heading});
    }

    void draw_foot(Ui& ui, Rect row) {
        const float notches = ui.scrolled(ui.bounds());
        int wanted = page_;
        if (notches < 0 || ui.pressed(Key::right) || ui.pressed(Key::page_down)) ++wanted;
        if (notches > 0 || ui.pressed(Key::left) || ui.pressed(Key::page_up)) --wanted;

        const bool is_last = page_ == last_page();
        if (button(ui, row.cut_right(text_width, gutter), ui.say(is_last ? "rules.done" : "rules.next"),
                   {.is_main = true})) {
            ++wanted;
            if (is_last) app_.uncover();
        }
        const Rect back = row.cut_left(170);
        if (page_ > 0 && button(ui, back, ui.say("rules.back"), {.key = Key::left})) --wanted;
        row.cut_right(back.w);
        const int count = last_page() + 1;
        for (int page = 0; page < count; ++page) {
            if (page_number(ui, row.centred(48.0F * count, 40).column(page, count, 8), page)) wanted = page;
        }
        page_ = std::clamp(wanted, 0, last_page());
    }

    bool page_number(Ui& ui, Rect box, int page) const {
        const Control control = ui.control(id_at(box), box, {.key = digit_key(page + 1)});
        const bool is_open = page == page_;
        ui.canvas.circle(box.centre(), 18,
                         is_open ? theme::paper : theme::raised.lighter(control.is_hovered ? 0.1F : 0));
        if (control.is_focused) focus_ring(ui.canvas, box.centred(36, 36), 18);
        ui.canvas.text(std::to_string(page + 1), box, {theme::body, is_open ? theme::ink : theme::mute, Align::centre});
        return control.is_pressed;
    }

    static void draw_words(Canvas& canvas, Rect box, const games::RulesPage& page) {
        box.cut_top(canvas.paragraph(page.title, box, {theme::heading, theme::gold}), 14);
        for (const auto paragraph : std::views::split(page.body, '\n')) {
            const std::string_view words(paragraph.begin(), paragraph.end());
            box.cut_top(canvas.paragraph(words, box, {.size = words_size, .bold = false}), 14);
        }
    }

    App& app_;
    std::string game_;
    OffersGuide offers_guide_;
    std::optional<text::Language> language_;
    std::vector<games::RulesPage> pages_;
    int page_ = 0;
};

}  // namespace

void open_rules(App& app, std::string_view game, OffersGuide offers_guide) {
    app.cover(std::make_unique<RulesBook>(app, game, offers_guide));
}

void rules_key(Ui& ui, App& app, std::string_view game) {
    if (ui.pressed(Key::f1)) open_rules(app, game);
}

void rules_button(Ui& ui, Rect box, App& app, std::string_view game, OffersGuide offers_guide) {
    if (button(ui, box, ui.say("rules"), {.key = Key::f1})) open_rules(app, game, offers_guide);
}

}  // namespace hanpan::screens

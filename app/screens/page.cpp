#include "app/screens/page.hpp"

#include "app/games/game_view.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

Rect page_of(const Ui& ui) {
    return ui.bounds().centred(1184, 728);
}

bool draw_title(Ui& ui, Rect& page, std::string_view title, std::string_view back_label) {
    Rect row = page.cut_top(48, 24);
    const bool goes_back = button(ui, row.cut_right(150, 20).inset(0, 2), back_label, {.key = Key::escape});
    ui.canvas.picture("art/icon", row.cut_left(48, 16));
    ui.canvas.text(title, row, {theme::title});
    return goes_back;
}

void Pages::draw(Ui& ui, Rect box, int rows, const std::function<void(int, Rect, bool)>& draw_row) {
    const int pages = std::max(1, (rows + rows_a_page - 1) / rows_a_page);
    const float notches = ui.scrolled(box);
    if (notches < 0 || ui.pressed(Key::page_down)) ++page;
    if (notches > 0 || ui.pressed(Key::page_up)) --page;
    page = std::clamp(page, 0, pages - 1);

    const Rect foot = box.cut_bottom(40, theme::gap);
    const int first = page * rows_a_page;
    for (int row = 0; row < std::min(rows_a_page, rows - first); ++row)
        draw_row(first + row, box.row(row, rows_a_page, 10), row == 0);
    if (pages == 1) return;
    page =
        (page + pages + stepper(ui, foot.centred(240, 40), ui.say("page", {{"n", page + 1}, {"of", pages}}))) % pages;
}

std::string cover_of(std::string_view game) {
    return games::view_of(game) != nullptr ? std::string(game) + "/art/cover" : "art/icon";
}

void draw_cover(Canvas& canvas, Rect box, std::string_view game) {
    canvas.picture(cover_of(game), box);
}

std::string game_name(const Ui& ui, std::string_view game) {
    return games::view_of(game) != nullptr ? ui.words().word(game, "name") : ui.say("join.unknown_game");
}

}  // namespace hanpan::screens

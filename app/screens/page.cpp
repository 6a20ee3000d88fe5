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

void draw_cover(Canvas& canvas, Rect box, std::string_view game) {
    canvas.picture(games::view_of(game) != nullptr ? std::string(game) + "/art/cover" : "art/icon", box);
}

std::string game_name(const Ui& ui, std::string_view game) {
    return games::view_of(game) != nullptr ? ui.words().word(game, "name") : ui.say("join.unknown_game");
}

}  // namespace hanpan::screens

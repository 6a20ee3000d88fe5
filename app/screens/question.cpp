#include "app/screens/question.hpp"

#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

Question::Answer Question::draw(Ui& ui) const {
    constexpr float width = 560;
    const TextStyle style{.size = theme::large, .bold = false};
    Rect box = dialog(ui, {width + 56, 182 + ui.canvas.paragraph_height(body, width, style)});
    ui.canvas.text(heading, box.cut_top(36, 10), {theme::heading});
    const Rect row = box.cut_bottom(theme::button_height, theme::gap);
    ui.canvas.paragraph(body, box, style);

    const bool is_other = !other.empty() && button(ui, row.column(0, 2, theme::gap), other, {.key = other_key});
    const bool is_main =
        !main.empty() && button(ui, row.column(1, 2, theme::gap), main, {.key = Key::escape, .is_main = true});
    return is_main ? Answer::main : is_other ? Answer::other : Answer::none;
}

}  // namespace hanpan::screens

#include "app/games/rules_page.hpp"

namespace hanpan::games {

using namespace ui;

std::vector<RulesPage> illustrated(const std::vector<text::Chapter>& chapters,
                                   const std::vector<Illustration>& pictures) {
    std::vector<RulesPage> pages;
    pages.reserve(chapters.size());
    for (const auto& [title, body, in_window] : chapters) {
        pages.push_back({title, in_window.empty() ? body : (body + '\n').append(in_window), pictures.at(pages.size())});
    }
    return pages;
}

void draw_tag(Canvas& canvas, std::string_view words, Vec2 centre, Color color) {
    const TextStyle style{theme::body, theme::ink, Align::centre};
    const Rect pill = Rect::around(centre, canvas.text_width(words, style) + 28, 32);
    canvas.shadow(pill.moved({0, 3}), theme::black.faded(0.35F), 16, 10);
    canvas.fill(pill, color, 16);
    canvas.text(words, pill, style);
}

void draw_callout(Canvas& canvas, std::string_view words, Vec2 centre, Vec2 target, Color color) {
    canvas.line(centre, target, 2.5F, color);
    canvas.circle(target, 4.5F, color);
    draw_tag(canvas, words, centre, color);
}

void draw_caption(Canvas& canvas, std::string_view heading, std::string_view detail, Rect box, Color color) {
    canvas.text(heading, box.cut_top(28, 2), {theme::large, color, Align::centre});
    canvas.paragraph(detail, box, {theme::body, theme::mute, Align::centre, false});
}

void draw_step_arrow(Canvas& canvas, Vec2 from, Vec2 to, Color color) {
    const Vec2 back = (from - to).unit() * 16;
    canvas.line(from, to + back * 0.8F, 6, color);
    canvas.polygon({to, to + back + back.across() * 0.65F, to + back - back.across() * 0.65F}, color);
}

}  // namespace hanpan::games

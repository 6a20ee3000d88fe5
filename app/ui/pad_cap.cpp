#include "app/ui/pad_cap.hpp"

#include <algorithm>
#include <array>

#include "app/ui/gamepad_keys.hpp"

namespace hanpan::ui {

float pad_cap(Canvas& canvas, Rect box, PadButton button) {
    const std::string_view name = button_name(button);
    if (name.empty()) return 0;
    constexpr std::array face_colors{theme::good, theme::bad, rgb(0x6cc4ff), theme::gold};
    const auto index = static_cast<std::size_t>(button);
    const bool is_face = index < face_colors.size();
    const TextStyle style{theme::tiny, is_face ? face_colors[index] : theme::paper, Align::centre};
    const float height = std::min(24.0F, box.h - 6);
    const float width = is_face ? height : canvas.text_width(name, style) + height * 0.65F;
    const Rect cap = box.cut_right(width).centred(width, height);
    canvas.fill(cap, theme::night, height / 2);
    canvas.outline(cap, style.color, 1.5F, height / 2);
    canvas.text(name, cap, style);
    return width;
}

}  // namespace hanpan::ui

#include <SFML/Window/Context.hpp>
#include <string_view>

#include "app/ui/back_buffer.hpp"

namespace hanpan::ui {

/// Mesa's software renderer has one buffer, and shows it by sending the X server a copy.
bool back_buffer_keeps_pixels() {
    constexpr unsigned gl_renderer = 0x1f01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    const char* renderer = get_string(gl_renderer);
    return renderer != nullptr && std::string_view(renderer).starts_with("llvmpipe");
}

}  // namespace hanpan::ui

#include <SFML/Window/Window.hpp>
#include <stdexcept>

#include "app/ui/exposure.hpp"

// Last, since it defines None, which is also one of SFML's names.
#include <X11/Xlib.h>

namespace hanpan::ui {

struct Exposure::Connection {
    std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), &XCloseDisplay};
};

Exposure::Exposure() : connection_(std::make_unique<Connection>()) {
    if (!connection_->display) throw std::runtime_error("there is no display to open a window on");
}

Exposure::~Exposure() = default;

void Exposure::watch(const sf::Window& window) {
    XSelectInput(connection_->display.get(), window.getSystemHandle(), ExposureMask);
    XSync(connection_->display.get(), False);
}

bool Exposure::has_happened() {
    bool is_exposed = false;
    for (XEvent event; XPending(connection_->display.get()) > 0; is_exposed |= event.type == Expose) {
        XNextEvent(connection_->display.get(), &event);
    }
    return is_exposed;
}

}  // namespace hanpan::ui

#pragma once

#include <memory>

namespace sf {
class Window;
}

namespace hanpan::ui {

/// Tells when a part of the window has been uncovered, which SFML does not. Without a compositor X11 keeps no copy of
/// what was hidden, and a window that rests would be left with a hole in it.
class Exposure {
public:
    /// Throws std::runtime_error if there is no display.
    Exposure();
    ~Exposure();

    void watch(const sf::Window& window);
    /// Since this was last asked.
    bool has_happened();

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace hanpan::ui

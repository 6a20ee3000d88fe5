// The floor for the window's launch: SFML opens a window, and shows one colour until it is closed.
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

int main() {
    sf::RenderWindow window({1280, 800}, "Empty");
    window.setPosition({0, 0});
    window.clear(sf::Color::White);
    window.display();
    for (sf::Event event{}; window.waitEvent(event) && event.type != sf::Event::Closed;) {
    }
}

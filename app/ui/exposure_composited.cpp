// Windows and macOS always keep a copy of a window, so nothing is lost by covering it.
#include "app/ui/exposure.hpp"

namespace hanpan::ui {

struct Exposure::Connection {};

Exposure::Exposure() = default;

Exposure::~Exposure() = default;

void Exposure::watch(const sf::Window&) {}

bool Exposure::has_happened() {
    return false;
}

}  // namespace hanpan::ui

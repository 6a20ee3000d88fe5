// For a program built without libhangul. Nothing ever forms, and each key is its own letter.
#include "app/ui/hangul_composer.hpp"

namespace hanpan::ui {

struct HangulComposer::Context {};

HangulComposer::HangulComposer() = default;

HangulComposer::~HangulComposer() = default;

bool HangulComposer::is_available() {
    return false;
}

std::u32string HangulComposer::type(char key) {
    return {static_cast<char32_t>(key)};
}

void HangulComposer::erase() {}

void HangulComposer::reset() {}

std::u32string HangulComposer::forming() const {
    return {};
}

}  // namespace hanpan::ui

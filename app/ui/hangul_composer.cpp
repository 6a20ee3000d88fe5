#include "app/ui/hangul_composer.hpp"

#include <hangul.h>

namespace hanpan::ui {
namespace {

std::u32string letters_of(const ucschar* text) {
    std::u32string letters;
    while (*text != 0) letters += static_cast<char32_t>(*text++);
    return letters;
}

}  // namespace

struct HangulComposer::Context {
    std::unique_ptr<HangulInputContext, decltype(&hangul_ic_delete)> keys{hangul_ic_new("2"), &hangul_ic_delete};
};

HangulComposer::HangulComposer() : context_(std::make_unique<Context>()) {}

HangulComposer::~HangulComposer() = default;

bool HangulComposer::is_available() {
    return true;
}

std::u32string HangulComposer::type(char key) {
    hangul_ic_process(context_->keys.get(), key);
    return letters_of(hangul_ic_get_commit_string(context_->keys.get()));
}

void HangulComposer::erase() {
    hangul_ic_backspace(context_->keys.get());
}

void HangulComposer::reset() {
    hangul_ic_reset(context_->keys.get());
}

std::u32string HangulComposer::forming() const {
    return letters_of(hangul_ic_get_preedit_string(context_->keys.get()));
}

}  // namespace hanpan::ui

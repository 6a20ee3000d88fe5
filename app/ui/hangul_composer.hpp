#pragma once

#include <memory>
#include <string>

namespace hanpan::ui {

/// Builds syllables from the keys of the standard two-set keyboard. SFML never shows what a system's input method is
/// composing, so text fields compose for themselves.
class HangulComposer {
public:
    HangulComposer();
    ~HangulComposer();

    /// False in a program built without libhangul, where the system's own input method delivers the syllables.
    static bool is_available();

    /// Takes the Latin letter on a key, and returns the syllable that it has finished, if any.
    std::u32string type(char key);
    /// Takes back the last key of the syllable that is forming.
    void erase();
    /// Starts afresh.
    void reset();

    std::u32string forming() const;

private:
    struct Context;
    std::unique_ptr<Context> context_;
};

}  // namespace hanpan::ui

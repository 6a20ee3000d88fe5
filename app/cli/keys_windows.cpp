#include "app/cli/keys.hpp"

namespace hanpan::cli::keys {

// The console edits the line itself, with a history and an input method that single keys would lose.
bool take() {
    return false;
}

bool was_suspended() {
    return false;
}

void give_back() {}

}  // namespace hanpan::cli::keys

#pragma once

#include <functional>
#include <string_view>

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// The lobby that a guided game is taken from.
struct WaitingLobby {
    std::function<void()> go_back;
    std::function<void(ui::Ui&, ui::Rect)> draw_chat_buttons;
};

/// A first game of about two minutes, with a guide. It ends with the offer of a real one, or leads back to its lobby.
std::unique_ptr<Screen> guided_screen(App& app, std::string_view game, std::optional<WaitingLobby> lobby = {});

}  // namespace hanpan::screens

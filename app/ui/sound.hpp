#pragma once

#include <cstdint>

#include "engine/core/named.hpp"

namespace hanpan::ui {

/// One for each kind of event. A game picks them by its events, never by their sentences.
enum class Sound : std::uint8_t {
    // clang-format off
    click, refused, joined, left, chat, reaction, your_turn, win, lose,
    dice, card, coin, toll, build, hop, warning, round, lucky,
    score, touchdown, first_down, miss, flag, turnover, kick, tackle, whistle,
    buy, swap, pass, forgiven, again,
    sell, take_over, festival, crash, flight, stranded, bankrupt,
    countdown, go, hit, shield, slow, revive, bomb,
    // clang-format on
};
constexpr auto names_of(Sound) {
    return names("click", "refused", "joined", "left", "chat", "reaction", "your_turn", "win", "lose", "dice", "card",
                 "coin", "toll", "build", "hop", "warning", "round", "lucky", "score", "touchdown", "first_down",
                 "miss", "flag", "turnover", "kick", "tackle", "whistle", "buy", "swap", "pass", "forgiven", "again",
                 "sell", "take_over", "festival", "crash", "flight", "stranded", "bankrupt", "countdown", "go", "hit",
                 "shield", "slow", "revive", "bomb");
}

/// A sound that is to be played now.
struct Cue {
    Sound sound = Sound::click;
    float volume = 1;
    float pitch = 1;
};

}  // namespace hanpan::ui

#pragma once

#include "app/games/football/forecast.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::football {

inline constexpr ui::Vec2 card_size{188, 222};

/// What a card shows beside its diagram and name.
struct CardNotes {
    const Forecast* forecast = nullptr;
    ui::Key key = ui::Key::none;
};

/// A low box leaves out the bars of the odds.
void draw_card(ui::Ui& ui, ui::Rect box, Card card, CardNotes notes = {});
void draw_card_back(ui::Canvas& canvas, ui::Rect box, Seat seat);

}  // namespace hanpan::football

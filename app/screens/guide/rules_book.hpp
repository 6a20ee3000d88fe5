#pragma once

#include <string_view>

#include "app/screens/app.hpp"

/// A game's illustrated rules, which open over any screen and leave it running.
namespace hanpan::screens {

/// Whether the book leads on to the guided game, which would take the player away from a table.
enum class OffersGuide { no, yes };

void open_rules(App& app, std::string_view game, OffersGuide offers_guide = OffersGuide::no);

/// F1 opens them.
void rules_key(ui::Ui& ui, App& app, std::string_view game);
/// So does this, which takes F1 too.
void rules_button(ui::Ui& ui, ui::Rect box, App& app, std::string_view game,
                  OffersGuide offers_guide = OffersGuide::no);

}  // namespace hanpan::screens

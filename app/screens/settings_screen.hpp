#pragma once

#include "app/screens/app.hpp"
#include "app/screens/name_dialog.hpp"

/// The controls for each setting, which the home screen and the table's menu show too.
namespace hanpan::screens {

void language_button(ui::Ui& ui, ui::Rect box, Settings& settings, ui::Key key = ui::Key::l);
void animation_switch(ui::Ui& ui, ui::Rect box, Settings& settings);
void sound_switch(ui::Ui& ui, ui::Rect box, Settings& settings);
void name_button(ui::Ui& ui, ui::Rect box, Settings& settings, NameDialog& dialog);

std::unique_ptr<Screen> settings_screen(App& app);
/// Covers whatever screen is showing, such as a table, which plays on underneath.
void open_settings(App& app);

}  // namespace hanpan::screens

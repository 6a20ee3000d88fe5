#pragma once

#include <string>
#include <string_view>

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// Takes a server's invitation, and its password if it asks for one, remembers both, and opens a table of
/// `app.last_game` there. `refusal` is the code that the last try ended with.
std::unique_ptr<Screen> server_screen(App& app, std::string_view refusal = {});

/// The lobby's panel for a table on a server: the line that friends paste into Join, and a button that copies it.
void draw_table_line(ui::Ui& ui, ui::Rect box, const std::string& line);
void copy_line_button(ui::Ui& ui, ui::Rect box, const std::string& line);

}  // namespace hanpan::screens

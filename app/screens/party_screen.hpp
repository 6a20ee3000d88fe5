#pragma once

#include "app/screens/app.hpp"
#include "net/guest_session.hpp"

/// One screen follows a session from start to end, whichever kind it is: connecting, the lobby, each match, and the
/// reason if the link is lost.
namespace hanpan::screens {

/// Throws as net::HostSession does.
std::unique_ptr<Screen> host_screen(App& app, const net::TablePlan& plan);
/// Visits under the player's name. Unless it is only to watch, it gets in line at a full table.
std::unique_ptr<Screen> guest_screen(App& app, net::Visit visit);

/// Goes back to a saved game, or says why not.
void continue_saved(ui::Ui& ui, App& app, const std::filesystem::path& file);

}  // namespace hanpan::screens

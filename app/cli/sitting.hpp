#pragma once

#include "app/cli/commands.hpp"
#include "net/session.hpp"

namespace hanpan::cli {

/// Tells of the table and plays this computer's seat, until the game is over (unless it stays), the person quits or a
/// signal says to stop. The session must ring the doorbell. Throws with the cause, in the player's language, if the
/// link ends first.
void sit_at(net::Session& session, Control control, Style style);

/// One line on stderr, since the game goes on.
void warn_unsaved(Style style);

}  // namespace hanpan::cli

#pragma once

namespace hanpan::platform {

/// In columns, as it is now. 0 if standard output is not a terminal.
int terminal_width();

}  // namespace hanpan::platform

#pragma once

/// The terminal driver's mode in which each key comes as it is pressed, and is not echoed.
namespace hanpan::cli::keys {

/// Whether keys now come that way. They do not unless input and output are a terminal that can move its cursor, with
/// this program in its foreground. A signal that ends or suspends the program gives them back first, so call this
/// before every wait. Needs the doorbell.
bool take();

/// Whether the program has been suspended since this was last asked, and the shell has had the screen.
bool was_suspended();

/// Leaves the terminal as it was found.
void give_back();

}  // namespace hanpan::cli::keys

#pragma once

#include <cstdint>

#include "engine/core/named.hpp"

namespace hanpan::net {

/// Every code, but for the games' own, that Refused or Ended can carry. docs/protocol.md says when each is given.
enum class Fault : std::uint8_t {
    // The codes that every guest knows.
    bad_message,
    wrong_protocol,
    no_such_room,
    table_full,
    bad_token,
    stale,
    not_your_turn,
    illegal,
    too_big,
    too_fast,
    // Finer reasons for those.
    bad_text,
    bad_setup,
    guest_older,
    host_older,
    other_rules,
    room_needed,
    server_full,
    too_many_guesses,
    not_a_server,
    not_owner,
    not_now,
    not_playing,
    seat_taken,
    seats_open,
    not_ready,
    bad_option,
    no_spectators,
    no_such_guest,
    seat_kept,
    password_needed,
    wrong_password,
    tls_needed,
    too_many_connections,
    too_many_tables,
    // A host's last word.
    too_slow,
    silent,
    replaced,
    host_left,
    dismissed,
    moved,
    // What a guest finds out by itself.
    bad_address,
    unknown_host,
    nobody_hosting,
    unreachable,
    no_answer,
    code_not_found,
    host_lost,
    host_silent,
    bad_host,
    bad_invitation,
    code_missing,
    not_nearby,
    wrong_fingerprint,
    server_unreachable,
};

constexpr auto names_of(Fault) {
    return names("bad_message", "wrong_protocol", "no_such_room", "table_full", "bad_token", "stale", "not_your_turn",
                 "illegal", "too_big", "too_fast", "bad_text", "bad_setup", "guest_older", "host_older", "other_rules",
                 "room_needed", "server_full", "too_many_guesses", "not_a_server", "not_owner", "not_now",
                 "not_playing", "seat_taken", "seats_open", "not_ready", "bad_option", "no_spectators", "no_such_guest",
                 "seat_kept", "password_needed", "wrong_password", "tls_needed", "too_many_connections",
                 "too_many_tables", "too_slow", "silent", "replaced", "host_left", "dismissed", "moved", "bad_address",
                 "unknown_host", "nobody_hosting", "unreachable", "no_answer", "code_not_found", "host_lost",
                 "host_silent", "bad_host", "bad_invitation", "code_missing", "not_nearby", "wrong_fingerprint",
                 "server_unreachable");
}

/// The code that a finer reason goes under on the wire.
constexpr Fault broadly(Fault fault) {
    switch (fault) {
    case Fault::bad_text:
    case Fault::bad_setup: return Fault::bad_message;
    case Fault::guest_older:
    case Fault::host_older:
    case Fault::tls_needed:
    case Fault::other_rules: return Fault::wrong_protocol;
    case Fault::moved:
    case Fault::room_needed: return Fault::no_such_room;
    case Fault::no_spectators:
    case Fault::seat_kept:
    case Fault::too_many_tables:
    case Fault::server_full: return Fault::table_full;
    case Fault::too_many_connections:
    case Fault::too_many_guesses: return Fault::too_fast;
    case Fault::password_needed:
    case Fault::wrong_password:
    case Fault::not_a_server:
    case Fault::not_owner:
    case Fault::not_now:
    case Fault::not_playing:
    case Fault::seat_taken:
    case Fault::seats_open:
    case Fault::not_ready:
    case Fault::no_such_guest:
    case Fault::bad_option: return Fault::illegal;
    default: return fault;
    }
}

}  // namespace hanpan::net

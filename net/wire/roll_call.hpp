#pragma once

#include <string>
#include <string_view>

#include "net/checkpoint.hpp"
#include "net/wire/requests.hpp"

/// How the computers of one table answer each other's `knock` and `ballot` when they have lost touch.
namespace hanpan::net {

enum class Role {
    stranger,  ///< Knows no such table.
    host,
    provisional_host,  ///< See TableRecord::is_provisional.
    seated,            ///< Has a host, or could not be one.
    seeking,           ///< Has lost its host, and may take over.
    finished,          ///< Has lost its host with nothing to carry on, and only votes.
};
constexpr auto names_of(Role) {
    return names("stranger", "host", "provisional_host", "seated", "seeking", "finished");
}

/// The answer to a knock.
struct Presence {
    Role role = Role::stranger;
    int epoch = 0;          ///< The highest that it has seen or promised.
    std::string at;         ///< Where the knock came in. Signing this stops a third computer from passing knocks on.
    std::string challenge;  ///< For a `hello` on the same link to sign.
    std::string key;        ///< A server has none.
    std::string proof;
};

/// The answer to a ballot: this computer will follow no earlier epoch, and here is what it holds.
struct Promise {
    std::string key;
    std::string proof;
    Checkpoint checkpoint;
};

/// What each proof signs. They start differently, so that none can stand for another.
std::string text_to_sign(const request::Knock& knock, const Presence& presence);
std::string text_to_sign(const request::Ballot& ballot);
std::string text_to_promise(const request::Ballot& ballot);
std::string text_to_return(std::string_view table, std::string_view challenge);

namespace report {

std::string line_of(const Presence& presence);
std::string line_of(const Promise& promise);

/// These throw json::Error.
Presence read_presence(const json::Value& message);
Promise read_promise(const json::Value& message);

}  // namespace report
}  // namespace hanpan::net

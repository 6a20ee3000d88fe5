#include "net/wire/roll_call.hpp"

#include "engine/core/json/codec.hpp"
#include "net/wire/reports.hpp"

namespace hanpan::net {
namespace {

struct PresenceLine : Presence {
    static constexpr json::Tag tag{"t", "presence"};

    static void describe(auto& self, auto& field) {
        field("role", self.role);
        field("epoch", self.epoch, json::within(0, last_epoch));
        field("at", self.at);
        field("challenge", self.challenge);
        field("key", self.key, json::if_set());
        field("proof", self.proof, json::if_set());
    }
};

struct PromiseLine : Promise {
    static constexpr json::Tag tag{"t", "promise"};
    json::Value lobby;

    static void describe(auto& self, auto& field) {
        field("key", self.key);
        field("proof", self.proof);
        field("lobby", self.lobby);
        field("version", self.checkpoint.version, json::within(0, INT32_MAX));
        field("ask", self.checkpoint.ask, json::within(0, INT32_MAX));
        field("view", self.checkpoint.view);
    }
};

std::string joined(std::initializer_list<std::string_view> parts) {
    return json::dump(std::vector<std::string>(parts.begin(), parts.end()));
}

}  // namespace

std::string text_to_sign(const request::Knock& knock, const Presence& presence) {
    return joined({"presence", knock.table, knock.challenge, name_of(presence.role), std::to_string(presence.epoch),
                   presence.at});
}

std::string text_to_sign(const request::Ballot& ballot) {
    return joined({"ballot", ballot.table, std::to_string(ballot.epoch)});
}

std::string text_to_promise(const request::Ballot& ballot) {
    return joined({"promise", ballot.table, std::to_string(ballot.epoch)});
}

std::string text_to_return(std::string_view table, std::string_view challenge) {
    return joined({"hello", table, challenge});
}

namespace report {

std::string line_of(const Presence& presence) {
    return json::dump(PresenceLine{presence}) + '\n';
}

std::string line_of(const Promise& promise) {
    return json::dump(PromiseLine{promise, json::Value::parse(line_of(promise.checkpoint.roster))}) + '\n';
}

Presence read_presence(const json::Value& message) {
    return static_cast<Presence&&>(json::read<PresenceLine>(message));
}

Promise read_promise(const json::Value& message) {
    auto promise = json::read<PromiseLine>(message);
    promise.checkpoint.roster = read_roster(promise.lobby);
    return static_cast<Promise&&>(promise);
}

}  // namespace report
}  // namespace hanpan::net

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/input_lines.hpp"
#include "app/cli/output.hpp"
#include "app/cli/tick.hpp"
#include "engine/core/json/codec.hpp"
#include "engine/games.hpp"

namespace hanpan::cli {
namespace {

constexpr std::size_t longest_request = std::size_t{1} << 20;
/// Several times any state. Each value that is set copies all those before it.
constexpr std::size_t longest_set = std::size_t{64} << 10;

struct Move {
    std::optional<Seat> seat;
    json::Value action;
    std::vector<int> dice;

    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("action", self.action);
        field("dice", self.dice, json::or_default(json::within(1, std::numeric_limits<int>::max())));
    }
};

struct Request {
    std::string game;
    std::optional<int> seats;
    json::Value options;
    json::Value set;
    std::vector<Move> moves;
    std::int64_t seed = 0;

    static void describe(auto& self, auto& field) {
        field("game", self.game);
        field("seats", self.seats);
        field("options", self.options);
        field("set", self.set);
        field("moves", self.moves, json::or_default());
        field("seed", self.seed, json::or_default());
    }
};

json::Value state_of(const Match& match) {
    std::string state;
    json::Writer out(state);
    match.write_state(out);
    return json::Value::parse(state);
}

/// What stands at a JSON pointer, or null. A state's keys need no escapes.
json::Value value_at(json::Value value, std::string_view pointer) {
    while (!pointer.empty() && !value.is_null()) {
        const std::string key(pointer.substr(1, pointer.find('/', 1) - 1));
        pointer.remove_prefix(1 + key.size());
        value = value.is_array() ? value.items().at(std::stoul(key)) : value[key];
    }
    return value;
}

/// The rules ignore a member that they do not know, so a misspelt pointer would set nothing without a word.
void check_was_kept(const json::Value& state, std::string_view pointer, const json::Value& value) {
    constexpr auto left_out_of_states = names("null", "0", "false", "[]", "{}");
    if (std::ranges::count(left_out_of_states, value.dump()) == 0 && value_at(state, pointer).is_null()) {
        throw json::Error(fmt::format("set: the state has no {}", pointer));
    }
}

std::unique_ptr<Match> set_up(const Request& request, Dice& dice) {
    const Rules& rules = game_named(request.game);
    Options options = rules.usual_options();
    options.set_all(request.options);
    auto match = rules.start(request.seats.value_or(rules.info().usual_seats), options, dice);
    match->forget_events();
    if (request.set.is_null()) return match;

    if (!request.set.is_object()) throw json::Error("set: expected an object");
    if (request.set.dump().size() > longest_set) throw json::Error("set: longer than 64 KiB");
    json::Value state = state_of(*match);
    const auto values = request.set.members();
    for (const auto& [pointer, value] : values) {
        try {
            state = state.with(pointer, value);
        } catch (const json::Error& error) {
            json::fail_in(pointer, error);
        }
    }
    match = rules.restore(state);
    state = state_of(*match);
    for (const auto& [pointer, value] : values) check_was_kept(state, pointer, value);
    return match;
}

/// The refusal's code, if there is one.
std::optional<std::string_view> make_move(Match& match, const Move& move, ScriptedDice& dice) {
    if (!move.action.is_object()) throw json::Error("action: expected an object");
    dice.script(move.dice);
    if (TurnMatch* turns = match.by_turns()) {
        if (!move.seat || move.seat->index() >= match.seats()) {
            throw json::Error(fmt::format("seat: expected 0 to {}", match.seats() - 1));
        }
        return turns->act(*move.seat, move.action, dice);
    }
    const auto tick = json::read_known<std::variant<Tick>>(move.action);
    if (!tick || match.outcome()) return "illegal";
    const auto& inputs = std::get<Tick>(*tick).inputs;
    if (inputs.count() != match.seats()) throw json::Error("inputs: expected one for each seat");
    match.in_real_time()->tick(inputs, dice);
    return std::nullopt;
}

void write_legal(json::Writer& out, Match& match) {
    out.begin_array();
    for (const Seat seat : every_seat(match.seats())) {
        const TurnMatch* turns = match.by_turns();
        turns != nullptr ? turns->write_legal(out, seat) : out.raw("[]");
    }
    out.end_array();
}

void answer(const Request& request) {
    ScriptedDice dice({}, request.seed);
    const auto match = set_up(request, dice);
    std::optional<std::string_view> refusal;
    for (const Move& move : request.moves) {
        refusal = make_move(*match, move, dice);
        if (refusal) break;
    }
    print_object([&](json::Writer& out) {
        if (refusal) out.key("error").word(*refusal);
        match->write_state(out.key("state"));
        match->write_events(out.key("events"));
        write_legal(out.key("legal"), *match);
        json::write(out.key("outcome"), match->outcome());
    });
}

void refuse(std::string_view why) {
    print_object([&](json::Writer& out) {
        out.key("error").word("bad_message");
        out.key("why").string(why);
    });
}

void answer(const InputLines::Line& line) {
    try {
        if (line.is_too_long) throw json::Error("a request is longer than 1 MiB");
        if (!line.text.empty()) answer(json::parse<Request>(line.text));
    } catch (const json::Error& unreadable) {
        refuse(unreadable.what());
    } catch (const std::logic_error& unplayable) {  // BadSetup, or a face that the die does not have.
        refuse(unplayable.what());
    }
}

}  // namespace

void run(const Step&, Style) {
    InputLines input(longest_request);
    while (!input.has_ended()) {
        input.read();
        while (const auto line = input.next()) answer(*line);
    }
}

}  // namespace hanpan::cli

#include "app/games/dodge/story.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/text/storyteller_of.hpp"
#include "engine/dodge/dodge.hpp"

namespace hanpan::dodge {
namespace {

using text::Line;
using text::Voice;

Line line_of(const Voice& voice, const WaveBegan& began) {
    return {std::nullopt, voice.say("dodge.wave", {{"n", began.wave}}), began.boss ? voice.say("dodge.boss") : ""};
}

Line line_of(const Voice& voice, const Fell& fell) {
    return {fell.seat, voice.say("dodge.fell")};
}

Line line_of(const Voice& voice, const Took& took) {
    std::string detail = voice.say.word("dodge.effect", took.item, {{"n", took.revived.size()}});
    if (took.revived.size() == 1) detail = voice.say("dodge.revived", {{"who", voice.name(took.revived[0])}});
    return {took.seat, voice.say.word("dodge.took", took.item), detail};
}

Line line_of(const Voice& voice, const Joined& joined) {
    return {joined.seat, voice.say("dodge.joined")};
}

Line line_of(const Voice& voice, const Left& left) {
    return {left.seat, voice.say("dodge.left")};
}

struct Story {
    static std::optional<Line> tell(const Voice& voice, const Event& event) {
        return std::visit([&](const auto& fact) { return line_of(voice, fact); }, event);
    }

    static std::string situation(const Voice& voice, const State& state) {
        return voice.say("dodge.situation",
                         {{"wave", state.wave}, {"time", stopwatch(state.survived())}, {"n", state.alive()}});
    }

    static std::string ending(const Voice& voice, const State& state) {
        return voice.say(was_stopped(state) ? "dodge.ending.stopped" : "dodge.ending",
                         {{"wave", state.wave}, {"time", stopwatch(state.survived())}});
    }

    static std::string standing(const Voice& voice, const State& state, Seat seat) {
        if (!state.players.has(seat)) return "";
        const Player& player = state.players[seat];
        return voice.say("dodge.standing", {{"time", stopwatch(player.survived)}, {"n", player.rescues}});
    }
};

}  // namespace

const text::Storyteller& storyteller() {
    static const text::StorytellerOf<Dodge, Story> instance;
    return instance;
}

bool was_stopped(const State& state) {
    return std::ranges::all_of(state.players, &Player::left);
}

std::string stopwatch(Tick time) {
    const int tenths = time * 10 / ticks_per_second;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace hanpan::dodge

#pragma once

#include "app/text/storyteller.hpp"
#include "engine/core/reading.hpp"

namespace hanpan::text {

/// Reads the JSON for `Story`, whose static functions are Storyteller's with the game's own types:
///
///     static std::optional<Line> tell(const Voice&, const Event&);
///     static std::string situation(const Voice&, const State&);
///     static std::string choice(const Voice&, const State&, const Action&);  // games of turns only
///     static std::string progress(const Voice&, const State&);               // likewise
///     static std::string ending(const Voice&, const State&);
///     static std::string standing(const Voice&, const State&, Seat);
///     static std::int64_t merit(const State&, Seat);  // if a game's losers can be ranked
///     static bool has_secret_pick(const State&);      // if a game has any
template <Game G, class Story>
class StorytellerOf final : public Storyteller {
public:
    std::optional<Line> tell(const Voice& voice, const json::Value& event) const override {
        const auto known = json::read_known<typename G::Event>(event);
        return known ? Story::tell(voice, *known) : std::nullopt;
    }

    std::string situation(const Voice& voice, const json::Value& view) const override {
        return Story::situation(voice, read_state<G>(view));
    }

    std::string choice(const Voice& voice, const json::Value& view, const json::Value& action) const override {
        if constexpr (TurnGame<G>) {
            return Story::choice(voice, read_state<G>(view), json::read<typename G::Action>(action));
        } else {
            throw json::Error("a real-time game has no actions");
        }
    }

    std::string progress(const Voice& voice, const json::Value& view) const override {
        if constexpr (TurnGame<G>) {
            return Story::progress(voice, read_state<G>(view));
        } else {
            return {};
        }
    }

    std::string ending(const Voice& voice, const json::Value& view) const override {
        return Story::ending(voice, read_state<G>(view));
    }

    std::string standing(const Voice& voice, const json::Value& view, Seat seat) const override {
        return Story::standing(voice, read_state<G>(view), seat);
    }

    std::int64_t merit(const json::Value& view, Seat seat) const override {
        if constexpr (requires { Story::merit; }) {
            return Story::merit(read_state<G>(view), seat);
        } else {
            return 0;
        }
    }

    bool has_secret_pick(const json::Value& view) const override {
        if constexpr (requires { Story::has_secret_pick; }) {
            return Story::has_secret_pick(read_state<G>(view));
        } else {
            return false;
        }
    }
};

}  // namespace hanpan::text

#pragma once

#include "app/text/almanac.hpp"
#include "engine/core/reading.hpp"

namespace hanpan::text {

/// A base for the `Pages` of a game whose coach names a move. Its arguments are those of HintedView.
template <auto Advise, auto Explain>
struct HintedPages {
    static Tip tip(const Voice& voice, const auto& state, Seat) {
        const auto advice = Advise(state);
        return {json::Value::parse(json::dump(advice.action)), Explain(voice, state, advice)};
    }
};

/// Reads the JSON for `Pages`, whose static functions `goal`, `details`, `articles` and `tip` are Almanac's with the
/// game's own State. Its `moves(state, seat)` lists what a player might think of doing, allowed or not, and `Story`
/// names them.
template <TurnGame G, class Story, class Pages>
class AlmanacOf final : public Almanac {
public:
    std::string goal(const Catalogue& say, const json::Value& view) const override {
        return Pages::goal(say, read_state<G>(view));
    }

    std::string details(const Voice& voice, const json::Value& view, std::optional<Seat> seat) const override {
        const auto state = read_state<G>(view);
        return Pages::details(voice, state, seat && seat->index() < G::seats(state) ? seat : std::nullopt);
    }

    std::vector<Article> articles(const Voice& voice, const json::Value& view, bool has_coach) const override {
        return Pages::articles(voice, read_state<G>(view), has_coach);
    }

    std::vector<Obstacle> obstacles(const Voice& voice, const json::Value& view, Seat seat) const override {
        const auto state = read_asked(view, seat);
        std::vector<Obstacle> obstacles;
        for (const auto& action : Pages::moves(state, seat)) {
            if (const auto refusal = G::refusal(state, seat, action)) {
                obstacles.push_back({Story::choice(voice, state, action), name_of(*refusal)});
            }
        }
        return obstacles;
    }

    Tip tip(const Voice& voice, const json::Value& view, Seat seat) const override {
        return Pages::tip(voice, read_asked(view, seat), seat);
    }

private:
    static typename G::State read_asked(const json::Value& view, Seat seat) {
        const auto state = read_state<G>(view);
        if (seat.index() >= G::seats(state) || !G::is_asked(state, seat))
            throw json::Error("expected a seat that is asked");
        return state;
    }
};

}  // namespace hanpan::text

#pragma once

#include "engine/core/reading.hpp"
#include "engine/review/expectation.hpp"
#include "engine/review/review.hpp"

namespace hanpan {

/// What a review makes of any game that has `chances`. A game's own scorer derives from this, and hides what it knows
/// better: for a box score, `blank`, `count` and `sum_up`.
template <Game G>
struct PlainScorer {
    using State = typename G::State;
    using Events = std::vector<typename G::Event>;

    static BoxScore blank(int) { return {}; }
    /// Adds one move.
    static void count(BoxScore&, const State&, const Events&) {}
    /// Sets the lines that are read off the latest position.
    static void sum_up(BoxScore&, const State&) {}

    /// For Moment::is_mid_throw.
    static bool is_mid_throw(const State&) { return false; }
    static bool are_partners(const State&, Seat, Seat) { return false; }
    static std::optional<Chances> expected(const State& before, const Events& events, const State& after) {
        return expected_chances<G>(before, events, after);
    }
};

template <ForeseenGame G, class Scorer = PlainScorer<G>>
class ReviewerOf final : public Reviewer {
    using State = typename G::State;

public:
    void add(std::int64_t version, const json::Value& view, const json::Value& told) override {
        const State after = G::view(read_state<G>(view), std::nullopt);
        if (!before_) begin(after);
        if (before_ && G::seats(after) != G::seats(*before_)) throw json::Error("expected the same seats all through");
        std::vector<typename G::Event> events;
        for (const json::Value& source : told.items()) {
            if (const auto event = json::read_known<typename G::Event>(source)) events.push_back(*event);
        }

        Moment moment{.version = version,
                      .chances = chances_in<G>(after),
                      .events = told.dump(),
                      .is_mid_throw = Scorer::is_mid_throw(after)};
        if (before_ && events.empty() && moment.chances == review_.moments.back().chances) {
            // Such as a secret pick, or a game that was put away and taken up again.
            moment.expected = moment.chances;
        } else if (before_ && version == review_.moments.back().version + 1) {
            moment.expected = Scorer::expected(*before_, events, after);
            if (moment.expected) Scorer::count(review_.box_score, *before_, events);
        }
        Scorer::sum_up(review_.box_score, after);
        review_.moments.push_back(std::move(moment));
        before_ = after;
    }

private:
    void begin(const State& state) {
        review_.box_score = Scorer::blank(G::seats(state));
        for (const Seat seat : every_seat(G::seats(state))) {
            const auto own = std::ranges::find_if(
                review_.sides, [&](const Side& side) { return Scorer::are_partners(state, side[0], seat); });
            (own == review_.sides.end() ? review_.sides.emplace_back() : *own).push_back(seat);
        }
    }

    std::optional<State> before_;
};

}  // namespace hanpan

#pragma once

#include "engine/football/events.hpp"

namespace hanpan::football {

/// Tries every throw of the dice on the real rules, and averages what the positions that follow are worth to the side
/// that has the ball now. It remembers them, so one Lookahead prices all the cards of a snap for the cost of a few.
class Lookahead {
public:
    /// A position is worth its chance to win, and `worth_of_point` more for each point by which the lead has grown.
    explicit Lookahead(const State& state, float worth_of_point = 0);

    /// At a snap.
    double after(Card offense, Card defense);
    /// At a kickoff or a try.
    double after(Card card);

private:
    using Faces = InlineVector<std::int8_t, 8>;

    struct Move {
        Card card{};
        Card defense{};
    };
    struct Remembered {
        std::uint64_t position = 0;
        double worth = 0;
    };

    const EnumMap<Row, double>& rows_of(Card play);
    double after_faces(Move move, const Faces& faces);
    double over_next_pair(Move move, const Faces& faces);
    double worth_of(const State& next);

    State state_;
    float worth_of_point_;
    Events events_;
    std::vector<std::optional<double>> cells_;
    std::array<std::optional<EnumMap<Row, double>>, plays.size()> rows_;
    std::array<Remembered, 1024> remembered_{};
};

}  // namespace hanpan::football

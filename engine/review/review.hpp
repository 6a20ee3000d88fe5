#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json/value.hpp"
#include "engine/core/terms.hpp"
#include "engine/review/box_score.hpp"

namespace hanpan {

/// Those who win or lose together: one seat, or a team.
using Side = Seats;

/// The game after one move.
struct Moment {
    std::int64_t version = 0;
    Chances chances;
    /// Once the move was decided on, and before any die or card. Nothing if the way here was not seen.
    std::optional<Chances> expected;
    std::string events;         ///< As JSON.
    bool is_mid_throw = false;  ///< What a throw has brought about is still to be settled, such as a debt.

    float chance_of(const Side& side) const;
};

/// What took a side from its first chance to its last. The three add up to that whole change.
struct Account {
    float luck = 0;     ///< What throws and draws gave, above or below their average.
    float choices = 0;  ///< What everybody's decisions did.
    float unseen = 0;   ///< What happened in moves that are missing.
};

/// A steep rise or fall of one side's chance, in one move or in a few.
struct TurningPoint {
    std::size_t first = 0;  ///< The place in the review's moments of its first move, which is not 0.
    std::size_t last = 0;
    Side side;

    bool operator==(const TurningPoint&) const = default;
};

/// A match as a spectator saw it, as far as it has gone.
struct Review {
    std::vector<Side> sides;
    std::vector<Moment> moments;  ///< By rising version.
    BoxScore box_score;

    std::span<const Moment> until(std::int64_t version) const;
    Account account(const Side& side) const;
    /// The three greatest, in the order of play. No two share an episode.
    std::vector<TurningPoint> turning_points() const;
    /// Its moves, with the rest of their episodes.
    std::span<const Moment> moves_of(const TurningPoint& point) const;
    /// The move at that place with the others that were seen of its throw, from the dice to the last thing settled.
    std::span<const Moment> episode(std::size_t place) const;
    std::int64_t unseen_moves() const;
};

/// Writes the review of one match.
class Reviewer {
public:
    virtual ~Reviewer() = default;

    /// The next position, with the events that led to it. Its version is higher than the last one's, and any
    /// between them count as unseen. Throws json::Error for what is not the game's.
    virtual void add(std::int64_t version, const json::Value& view, const json::Value& events) = 0;

    const Review& review() const { return review_; }

protected:
    Review review_;
};

/// A new one, or null for a game that cannot tell its chances. The list is in reviewers.cpp.
std::unique_ptr<Reviewer> reviewer_for(std::string_view game);

}  // namespace hanpan

#pragma once

#include "engine/review/review.hpp"

namespace hanpan {

/// Keeps a match's review from its states as a guest gets them: with gaps, repeats, and now and then a step back.
class Scribe {
public:
    explicit Scribe(std::string game) : game_(std::move(game)), reviewer_(reviewer_for(game_)) {}

    /// Whether the game can tell its chances. If not, nothing else may be called.
    bool can_write() const { return reviewer_ != nullptr; }

    /// Begins again if it has gone past that version, as when a host that was cut off comes back to a game that went
    /// on without its last moves.
    void turn_back_to(std::int64_t version);
    /// Ignores a version that it has had, and a damaged move, which is one more that was not seen.
    void write(std::int64_t version, const json::Value& view, const json::Value& events);

    std::int64_t next_version() const;
    const Review& review() const { return reviewer_->review(); }

private:
    std::string game_;
    std::unique_ptr<Reviewer> reviewer_;
};

}  // namespace hanpan

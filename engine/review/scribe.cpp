#include "engine/review/scribe.hpp"

namespace hanpan {

void Scribe::turn_back_to(std::int64_t version) {
    if (version < next_version() - 1) reviewer_ = reviewer_for(game_);
}

void Scribe::write(std::int64_t version, const json::Value& view, const json::Value& events) {
    if (version < next_version()) return;
    try {
        reviewer_->add(version, view, events);
    } catch (const json::Error&) {
        return;
    }
}

std::int64_t Scribe::next_version() const {
    const std::vector<Moment>& moments = review().moments;
    return moments.empty() ? 0 : moments.back().version + 1;
}

}  // namespace hanpan

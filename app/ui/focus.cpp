#include "app/ui/focus.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace hanpan::ui {
namespace {

constexpr float unreachable = std::numeric_limits<float>::infinity();

/// How far it feels from one box to another when going that way. Straying sideways counts for much more than distance.
float effort(Rect from, Rect to, Vec2 way) {
    const Vec2 apart = to.centre() - from.centre();
    const Vec2 reach = (from.size() + to.size()) / 2;
    const float ahead = dot(apart, way);
    const float aside = std::abs(cross(way, apart));
    const float gap_ahead = ahead - std::abs(dot(reach, way));
    const float gap_aside = aside - std::abs(cross(way, reach));
    // A box that is mostly level with this one lies beside it, not ahead.
    if (ahead <= 1 || gap_ahead < -ahead) return unreachable;
    return std::max(gap_ahead, 0.0F) + (gap_aside >= 0 ? 200 + 3 * gap_aside : 0) + 0.05F * (ahead + aside);
}

}  // namespace

void Focus::end_pass() {
    if (const Stop* stop = current()) {
        takes_enter_ = stop->takes_enter;
    } else {
        clear();
    }
}

void Focus::move(Vec2 way) {
    const Stop* from = start();
    if (from == nullptr) return;
    const auto effort_to = [&](const Stop& stop) { return effort(from->box, stop.box, way); };
    const Stop& nearest = *std::ranges::min_element(stops_, {}, effort_to);
    const bool has_origin = current() != nullptr || from->start_rank > 0;
    go_to(has_origin && effort_to(nearest) != unreachable ? nearest : *from);
}

void Focus::step(int by) {
    const Stop* from = current();
    if (stops_.empty()) return;
    const auto count = std::ssize(stops_);
    go_to(from == nullptr ? stops_.front() : stops_[(from - stops_.data() + by + count) % count]);
}

void Focus::clear() {
    id_.clear();
    takes_enter_ = false;
    is_arriving_ = false;
}

bool Focus::has_arrived_at(std::string_view id) {
    return is_on(id) && std::exchange(is_arriving_, false);
}

const Focus::Stop* Focus::current() const {
    const auto found = std::ranges::find(stops_, id_, &Stop::id);
    return found == stops_.end() ? nullptr : &*found;
}

const Focus::Stop* Focus::start() const {
    if (const Stop* stop = current()) return stop;
    return stops_.empty() ? nullptr : &*std::ranges::max_element(stops_, {}, &Stop::start_rank);
}

void Focus::go_to(const Stop& stop) {
    is_arriving_ = id_ != stop.id;
    id_ = stop.id;
    takes_enter_ = stop.takes_enter;
}

}  // namespace hanpan::ui

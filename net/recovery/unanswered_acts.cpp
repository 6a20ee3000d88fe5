#include "net/recovery/unanswered_acts.hpp"

#include <algorithm>
#include <utility>

namespace hanpan::net {

bool UnansweredActs::keep(const request::Act& act) {
    std::erase_if(kept_, [&](const Kept& earlier) { return earlier.act.seat == act.seat; });
    if (const json::Value legal = legal_for(act); !legal.is_null()) kept_.push_back({act, legal});
    return !is_behind_;
}

std::vector<request::Act> UnansweredActs::note(const Snapshot& snapshot) {
    ask_ = snapshot.ask;
    offers_ = snapshot.offers;
    // An answer closes the question, and an aside such as a timeout changes what is legal.
    std::erase_if(kept_, [&](const Kept& kept) { return legal_for(kept.act) != kept.legal; });
    if (!std::exchange(is_behind_, false)) return {};
    std::vector<request::Act> again(kept_.size());
    std::ranges::transform(kept_, again.begin(), &Kept::act);
    return again;
}

json::Value UnansweredActs::legal_for(const request::Act& act) const {
    const auto offer = std::ranges::find_if(offers_, [&](const Offer& one) { return one.seat == act.seat; });
    return offer != offers_.end() && act.ask == ask_ ? offer->legal : json::Value();
}

}  // namespace hanpan::net

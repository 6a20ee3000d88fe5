#include "app/screens/coach/chronicle.hpp"

#include <limits>

namespace hanpan::screens {

Chronicle::Chronicle(std::string game, std::function<void()> wake)
    : scribe_(std::move(game)), is_kept_(scribe_.can_write()), worker_(std::move(wake)) {}

void Chronicle::add(const net::Snapshot& snapshot, const std::filesystem::path& saved) {
    coming_.push_back(worker_.start([this, snapshot, saved] {
        text::write_live(scribe_, snapshot, saved, [this] { return worker_.is_stopping(); });
        return draft();
    }));
}

void Chronicle::add_all(net::SavedGame game) {
    coming_.push_back(worker_.start([this, game = std::move(game)] {
        text::write_saved(scribe_, game, std::numeric_limits<std::int64_t>::max(),
                          [this] { return worker_.is_stopping(); });
        return draft();
    }));
}

const Review* Chronicle::review() {
    catch_up();
    return latest_ && !latest_->moments.empty() ? latest_.get() : nullptr;
}

bool Chronicle::catch_up() {
    while (!coming_.empty()) {
        std::optional<Draft> draft = games::take_if_ready(coming_.front());
        if (!draft) break;
        latest_ = *std::move(draft);
        coming_.pop_front();
    }
    return coming_.empty();
}

}  // namespace hanpan::screens

#pragma once

#include "app/games/turn_view.hpp"
#include "app/games/worker.hpp"

namespace hanpan::games {

/// A view whose player can ask the coach. `Advise(view)` gives a move and its reason, in `action` and whatever else
/// `Explain(voice, view, advice)` needs to put them into a line.
template <TurnGame G, auto Advise, auto Explain>
class HintedView : public TurnView<G> {
public:
    using State = typename G::State;
    using Advice = decltype(Advise(std::declval<const State&>()));

    explicit HintedView(Table& at) : TurnView<G>(at), worker_(at.waker()) {}

    std::optional<Hint> hint() final {
        if (this->asked().empty() || question_ != this->shown) {
            coming_ = {};
            advice_.reset();
        }
        if (const std::optional<Advice> advice = take_if_ready(coming_)) {
            advice_ = advice;
            follow(advice_->action);
        }
        return Hint{.may_ask = !this->asked().empty(),
                    .is_coming = coming_.valid(),
                    .words = advice_ ? Explain(this->table.voice(), this->shown, *advice_) : std::string()};
    }

    void ask_for_hint() final {
        if (advice_) return follow(advice_->action);
        if (coming_.valid() || this->asked().empty()) return;
        question_ = this->shown;
        coming_ = worker_.start([view = G::view(this->shown, this->asked()[0])] { return Advise(view); });
    }

protected:
    /// Marks the move on the table, and makes it the main action.
    virtual void follow(const typename G::Action& advised) = 0;

private:
    State question_{};
    std::future<Advice> coming_;
    std::optional<Advice> advice_;
    Worker worker_;
};

}  // namespace hanpan::games

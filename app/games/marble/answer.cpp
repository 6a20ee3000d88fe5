#include "app/games/marble/answer.hpp"

namespace hanpan::marble {
namespace {

template <class Kind>
concept NamesTile = requires(Kind action) { action.tile; };

std::optional<Tile> tile_of(const Action& action) {
    return std::visit(
        []<class Kind>(const Kind& kind) -> std::optional<Tile> {
            if constexpr (NamesTile<Kind>) return kind.tile;
            return std::nullopt;
        },
        action);
}

}  // namespace

Answer::Answer(const State& state, const Action& suggested) : main_(suggested) {
    std::vector<Action> candidates;
    Marble::candidates(state, state.asked(), candidates);
    for (const Action& action : candidates) {
        const std::optional<Refusal> refusal = Marble::refusal(state, state.asked(), action);
        const std::optional<Tile> tile = tile_of(action);
        if (!tile) {
            // What could be done with more coins or a lap is shown dimmed, and says so.
            if (refusal != Refusal::cannot_build && refusal != Refusal::no_card) options_.push_back(action);
        } else if (!refusal) {
            if (choosable_.empty()) {
                tile_option_ = options_.size();
                options_.push_back(action);
            }
            choosable_.insert(*tile);
        }
    }
    if (tile_of(suggested)) options_[tile_option_] = suggested;
}

std::optional<Tile> Answer::chosen() const {
    return choosable_.empty() ? std::nullopt : tile_of(options_[tile_option_]);
}

Action Answer::aimed_at(Tile tile) const {
    return std::visit(
        [tile]<class Kind>(Kind kind) -> Action {
            if constexpr (NamesTile<Kind>) kind.tile = tile;
            return kind;
        },
        options_[tile_option_]);
}

void Answer::choose(Tile tile) {
    main_ = options_[tile_option_] = aimed_at(tile);
    withdraw();
}

std::optional<Action> Answer::press(const Action& option) {
    if (!std::holds_alternative<Sell>(option)) return option;
    is_proposing_sale_ = true;
    return std::nullopt;
}

}  // namespace hanpan::marble

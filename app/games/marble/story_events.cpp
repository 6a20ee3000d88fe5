#include "app/games/marble/story.hpp"
#include "engine/marble/board.hpp"

namespace hanpan::marble {
namespace {

using text::Line;

Coins price_of(const TookOver& took) {
    return board()[took.tile].price(took.level) * 2;
}

/// For Line::weight. What a Fate card pays or costs is told by the card.
struct Weight {
    int operator()(const Paid& paid) const {
        if (paid.why == Why::toll || paid.why == Why::tax) return paid.coins.count();
        return paid.why == Why::fate ? usual : minor;
    }
    int operator()(const Built& built) const { return built.coins.count(); }
    int operator()(const TookOver& took) const { return price_of(took).count(); }
    int operator()(const Wagered& wagered) const { return wagered.stake.count(); }
    int operator()(const Struck&) const { return weighty + 1; }
    int operator()(const Drew&) const { return weighty; }
    int operator()(const WentBankrupt&) const { return weighty; }
    int operator()(const Warned&) const { return weighty; }
    int operator()(const Moved&) const { return minor; }
    int operator()(const auto&) const { return usual; }

    static constexpr int minor = -1;
    static constexpr int usual = 0;
    static constexpr int weighty = 1;
};

class Teller {
public:
    explicit Teller(const text::Voice& voice) : voice_(voice), say_(voice.say) {}

    std::optional<Line> operator()(const Rolled& rolled) const {
        const std::string headline =
            say_(rolled.dice.is_double() ? "marble.told.doubles" : "marble.told.roll", {{"n", rolled.dice.total()}});
        if (rolled.to) return Line{rolled.seat, headline, say_("marble.told.roll.to", {named(*rolled.to)})};
        return Line{rolled.seat, headline, rolled.dice.is_double() ? say_("marble.told.third_double") : ""};
    }

    /// A walk is told by the throw or the card that led to it.
    std::optional<Line> operator()(const Moved& moved) const {
        if (moved.gait != Gait::flight || moved.to == island_tile) return std::nullopt;
        return Line{moved.seat, say_("marble.told.flight", {named(moved.to)})};
    }

    std::optional<Line> operator()(const Paid& paid) const {
        const text::Blank coins{"n", paid.coins};
        if (paid.why == Why::build || paid.why == Why::takeover || paid.why == Why::sale || paid.why == Why::stake ||
            paid.why == Why::winnings) {
            return std::nullopt;
        }
        const std::string why = say_.word("marble.why", paid.why, {named(paid.tile.value_or(start_tile))});
        if (!paid.from) return Line{paid.to, say_("marble.told.got", {coins}), why};
        if (!paid.to) return Line{paid.from, say_("marble.told.paid", {coins}), why};
        return Line{paid.from, say_("marble.told.paid_to", {coins, who(*paid.to)}), why};
    }

    std::optional<Line> operator()(const Built& built) const {
        if (built.coins == Coins{}) return Line{built.seat, say_("marble.told.granted", {named(built.tile)})};
        const Site& site = board()[built.tile];
        const text::Blank price{"n", built.coins};
        const text::Blank level{"level", title(say_, built.level)};
        return Line{
            built.seat,
            say_(built.was == Building::none ? "marble.told.bought" : "marble.told.raised", {named(built.tile)}),
            say_(site.kind == Kind::wonder ? "marble.told.wonder" : "marble.told.level", {level, price})};
    }

    std::optional<Line> operator()(const TookOver& took) const {
        return Line{took.seat, say_("marble.told.took_over", {named(took.tile)}),
                    say_("marble.told.paid_to", {{"n", price_of(took)}, who(took.from)})};
    }

    std::optional<Line> operator()(const Sold& sold) const {
        return Line{sold.seat, say_("marble.told.sold", {named(sold.tile)}),
                    say_("marble.told.got", {{"n", sold.coins}})};
    }

    std::optional<Line> operator()(const Hosted& hosted) const {
        return Line{hosted.seat, say_("marble.told.festival"), say_("marble.told.festival.at", {named(hosted.tile)})};
    }

    std::optional<Line> operator()(const Drew& drew) const {
        return Line{drew.seat, say_("marble.told.drew", {named(drew.card)}), effect(say_, drew.card)};
    }

    std::optional<Line> operator()(const Used& used) const {
        return Line{used.seat, say_("marble.told.used", {named(used.card)}),
                    used.card == Card::ward ? say_("marble.told.warded") : ""};
    }

    std::optional<Line> operator()(const Struck& struck) const {
        const bool is_lost = struck.level == Building::none;
        return Line{struck.seat, say_("marble.told.struck", {named(struck.tile)}),
                    say_(is_lost ? "marble.told.struck.lost" : "marble.told.struck.left",
                         {who(struck.owner), {"level", title(say_, struck.level)}})};
    }

    std::optional<Line> operator()(const Wagered& wagered) const {
        return Line{wagered.seat, say_(wagered.won ? "marble.told.won" : "marble.told.lost", {{"n", wagered.stake}}),
                    say_("marble.told.shrine", {{"n", wagered.die}})};
    }

    std::optional<Line> operator()(const OnIsland& island) const {
        return Line{island.seat, say_.word("marble.told.island", island.news)};
    }

    std::optional<Line> operator()(const WentBankrupt& broke) const {
        return Line{broke.seat, say_("marble.told.bankrupt"), say_("marble.told.bankrupt.tiles")};
    }

    std::optional<Line> operator()(const Warned& warned) const {
        const std::string needs = warned.guarded ? say_("marble.needs.guarded", {named(warned.tile)})
                                                 : say_.word("marble.needs", warned.way, {named(warned.tile)});
        return Line{warned.seat, say_("marble.told.warning"), needs};
    }

    std::optional<Line> operator()(const RoundBegan& began) const {
        if (began.round != began.rounds) return std::nullopt;
        return Line{std::nullopt, say_("marble.told.last_round"), say_("marble.told.last_round.rule")};
    }

private:
    text::Blank named(Tile tile) const { return {"tile", title(say_, tile)}; }
    text::Blank named(Card card) const { return {"card", title(say_, card)}; }
    text::Blank who(Seat seat) const { return {"who", voice_.name(seat)}; }

    const text::Voice& voice_;
    const text::Catalogue& say_;
};

}  // namespace

std::optional<Line> Story::tell(const text::Voice& voice, const Event& event) {
    std::optional<Line> line = std::visit(Teller(voice), event);
    if (line) line->weight = std::visit(Weight{}, event);
    return line;
}

}  // namespace hanpan::marble

#include "tests/fuzz/trial.hpp"

#include <sodium.h>

#include <algorithm>
#include <asio/io_context.hpp>

#include "app/text/table_talk.hpp"
#include "engine/games.hpp"
#include "tests/engine/harness/random_play.hpp"

namespace hanpan::fuzz {
namespace {

SeededDice& entropy() {
    static SeededDice dice(0);
    return dice;
}

/// The screens turn these two into a message.
void unless_refused(const auto& use) {
    try {
        use();
    } catch (const json::Error&) {
        return;
    } catch (const std::out_of_range&) {
        return;
    }
}

void tell(const text::Voice& voice, const std::string& game, const net::Snapshot& snapshot, int seats) {
    const text::Storyteller& storyteller = text::storyteller_of(game);
    for (const json::Value& event : snapshot.events.items()) unless_refused([&] { storyteller.tell(voice, event); });
    for (const net::Offer& offer : snapshot.offers) {
        const json::Value action = offer.legal.items().back();
        unless_refused([&] { storyteller.choice(voice, snapshot.view, action); });
    }
    storyteller.situation(voice, snapshot.view);
    if (!snapshot.outcome) return;
    text::verdict(voice, game, *snapshot.outcome);
    storyteller.ending(voice, snapshot.view);
    storyteller.standing(voice, snapshot.view, Seat(seats - 1));
}

/// Any guest may become the host, where nothing is caught.
void play_on(Match& match, Dice& dice) {
    if (const std::optional<Chances> chances = match.chances()) {
        expect(chances->count() == match.seats(), "a chance for each seat");
        for (const float chance : *chances) expect(chance >= 0 && chance <= 1, "a chance from 0 to 1");
    }
    // A hard bot's search takes as long as hundreds of other inputs.
    for (const Level level : {dice.draw(500) == 0 ? Level::hard : Level::normal, Level::easy, Level::random}) {
        if (!match.outcome()) harness::Step::by_bots(match, level, dice).make(match, dice);
    }
}

}  // namespace

void rewind_entropy() {
    static randombytes_implementation seeded{.implementation_name = [] { return "seeded"; },
                                             .random = [] { return static_cast<std::uint32_t>(entropy().next()); },
                                             .buf =
                                                 [](void* bytes, std::size_t size) {
                                                     std::generate_n(static_cast<unsigned char*>(bytes), size,
                                                                     [] { return entropy().next(); });
                                                 }};
    randombytes_set_implementation(&seeded);
    net::start_sodium();
    entropy() = SeededDice(0);
}

void drain(net::Loop& loop) {
    loop.context().restart();
    loop.context().poll();
}

void use_snapshot(const std::string& game, const net::Roster& roster, const net::Snapshot& snapshot) {
    const std::unique_ptr<Match> match = game_named(game).restore(snapshot.view);
    try {
        for (const text::Language language : every<text::Language>) {
            const text::Catalogue& say = text::Catalogue::of(language);
            const std::vector<std::string> names = text::seat_names(say, roster);
            tell({say, names}, game, snapshot, match->seats());
        }
        SeededDice dice(std::hash<std::string>()(snapshot.view.dump()));
        play_on(*match, dice);
    } catch (const json::Error& error) {
        expect(false, std::string("no refusal of a sound view: ") + error.what());
    }
}

}  // namespace hanpan::fuzz

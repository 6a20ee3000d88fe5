#pragma once

#include "app/text/storyteller.hpp"
#include "engine/football/events.hpp"

namespace hanpan::football {

struct Story {
    static std::optional<text::Line> tell(const text::Voice& voice, const Event& event);
    static std::string situation(const text::Voice& voice, const State& view);
    static std::string choice(const text::Voice& voice, const State& view, const Action& action);
    static std::string progress(const text::Voice& voice, const State& view);
    static std::string ending(const text::Voice& voice, const State& view);
    static std::string standing(const text::Voice& voice, const State& view, Seat seat);
    static bool has_secret_pick(const State& view) { return view.picked[Seat{0}] || view.picked[Seat{1}]; }
};

const text::Storyteller& storyteller();

std::string card_name(const text::Catalogue& say, Card card);
/// "Inside run", or for a defense what it is good against: "Stops runs".
std::string family_name(const text::Catalogue& say, Card card);
/// "2nd & 11", "1st & Goal", or the phase if it has no downs.
std::string down_and_distance(const text::Catalogue& say, const State& view);
/// "Q4 2:41"
std::string game_time(const text::Catalogue& say, const State& view);
/// "Alex's 38", for a spot counted from `seat`'s goal line.
std::string spot_name(const text::Voice& voice, Seat seat, Yards spot);

}  // namespace hanpan::football

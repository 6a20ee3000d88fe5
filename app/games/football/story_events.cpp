#include <cstdlib>

#include "app/games/football/story.hpp"

namespace hanpan::football {
namespace {

using text::Catalogue;
using text::Line;
using text::Voice;

constexpr Yards big_gain{10};

std::string headline_of(const Catalogue& say, const Play& play) {
    std::string_view kind = name_of(play.result);
    if (play.result == Result::run || play.result == Result::complete) {
        kind = play.yards > Yards{} ? "gain" : play.yards < Yards{} ? "loss" : "no_gain";
    }
    return say.word("football.play", kind,
                    {{"card", card_name(say, play.offense)},
                     {"yards", std::abs(play.yards.count())},
                     {"foul", play.foul ? say.word("football.foul", *play.foul) : ""}});
}

std::string detail_of(const Catalogue& say, const Play& play) {
    if (play.result == Result::kneel || play.result == Result::spike) return {};
    const bool has_scored = play.from + play.yards >= goal_line;
    std::string_view kind = "against";
    if (play.foul) {
        kind = playbook().penalties[*play.foul].is_on_defense() ? "on_defense" : "on_offense";
        if (play.yards == Yards{}) kind = "no_room";
    } else if (has_scored || play.yards >= big_gain) {
        kind = "beat";
    } else if (play.yards <= Yards{}) {
        kind = "stopped";
    }
    const std::string detail = say.word(
        "football.play", kind, {{"defense", card_name(say, play.defense)}, {"yards", std::abs(play.yards.count())}});
    if (play.first_down) return say("football.play.first_down", {{"detail", detail}});
    if (play.is_try && !play.foul && !has_scored) return say("football.play.failed_try", {{"detail", detail}});
    return play.out_of_bounds ? say("football.play.out_of_bounds", {{"detail", detail}}) : detail;
}

Line line_of(const Voice& voice, const Play& play) {
    return {play.seat, headline_of(voice.say, play), detail_of(voice.say, play)};
}

Line line_of(const Voice& voice, const Kick& kick) {
    const char* headline = "football.kick";
    if (kick.result == KickResult::blocked) headline = "football.kick.stuffed";
    // Its yards are counted only to the goal line, and would not be the chart's.
    if (kick.result == KickResult::touchback) headline = "football.kick.long";
    return {kick.seat,
            voice.say(headline, {{"kind", voice.say.word("football.kick", kick.kind)}, {"yards", kick.yards}}),
            voice.say.word("football.kicked", kick.result, {{"rival", voice.name(rival_of(kick.seat))}})};
}

Line line_of(const Voice& voice, const Recovery& recovery) {
    return {recovery.seat, voice.say("football.recovery", {{"who", voice.name(recovery.seat)}}),
            voice.say(recovery.is_turnover ? "football.recovery.lost" : "football.recovery.kept")};
}

Line line_of(const Voice& voice, const Return& back) {
    if (back.touchback) {
        return {back.seat, voice.say("football.return.touchback"), voice.say("football.kicked.touchback")};
    }
    const char* standing_still = back.kind == ReturnKind::punt ? "football.return.fair_catch" : "football.return.none";
    const Yards spot = back.from + back.yards;
    return {back.seat, voice.say(back.yards > Yards{} ? "football.return" : standing_still, {{"yards", back.yards}}),
            voice.say(spot < goal_line ? "football.return.spot" : "football.return.all_the_way",
                      {{"spot", spot_name(voice, back.seat, spot)}})};
}

Line line_of(const Voice& voice, const Score& score) {
    return {score.seat, voice.say.word("football.score", score.kind),
            voice.say("football.score", {{"who", voice.name(score.seat)}, {"points", score.points}})};
}

Line line_of(const Voice& voice, const Timeout& timeout) {
    return {timeout.seat, voice.say("football.timeout"),
            voice.say(timeout.left > 0 ? "football.timeout.left" : "football.timeout.last",
                      {{"who", voice.name(timeout.seat)}, {"left", timeout.left}})};
}

Line line_of(const Voice& voice, const Announcement& news) {
    Line line{news.seat, voice.say.word("football.notice", news.notice)};
    const std::string detail = "football.notice_detail." + std::string(name_of(news.notice));
    if (news.seat && voice.say.has(detail)) line.detail = voice.say(detail, {{"who", voice.name(*news.seat)}});
    return line;
}

}  // namespace

std::optional<Line> Story::tell(const Voice& voice, const Event& event) {
    return std::visit([&](const auto& fact) { return line_of(voice, fact); }, event);
}

}  // namespace hanpan::football

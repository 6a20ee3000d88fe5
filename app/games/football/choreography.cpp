#include "app/games/football/choreography.hpp"

#include "app/ui/easing.hpp"

namespace hanpan::football {
namespace {

using ui::Vec2;

constexpr float sideline = 26.6F;
constexpr float punt_returner_depth = 40;
constexpr float deep_kick_depth = 55;
constexpr float into_end_zone = 4;
constexpr float arms_length = 1.6F;
/// How near anyone gets to a player who scores.
constexpr float out_of_reach = 5;
/// From the middle of the field to beyond the tight end. Those further out are receivers and their markers.
constexpr float box_width = 11;
/// A defender nearer the line than this stands on it.
constexpr float line_depth = 3;

float depth_of(Yards yards) {
    return static_cast<float>(yards.count());
}

Diagram plain(std::string_view formation) {
    return {.players = formation_named(formation)};
}

Diagram offense_diagram(const State& state, std::optional<Card> card) {
    if (card) return diagram_of(*card);
    return plain(state.is_snap() ? "singleback" : state.phase == Phase::kickoff ? "kickoff" : "place_kick");
}

Diagram defense_diagram(const State& state, std::optional<Card> card) {
    if (card) return diagram_of(*card);
    return plain(state.is_snap() ? "four_three" : state.phase == Phase::kickoff ? "kick_return" : "goal_line");
}

/// Near the goal there is less room than a diagram takes, and everything up the field closes in.
void fit_into(float room, Diagram& diagram) {
    constexpr float near_line = 3;
    constexpr float diagram_depth = 22;
    if (room >= diagram_depth) return;
    const float squeeze = (room - near_line) / (diagram_depth - near_line);
    const auto fit = [&](Vec2& point) { point.y = std::min(point.y, near_line + (point.y - near_line) * squeeze); };
    std::ranges::for_each(diagram.players, fit);
    std::ranges::for_each(diagram.route, fit);
    for (Route& route : diagram.others) std::ranges::for_each(route, fit);
    for (Zone& zone : diagram.zones) {
        fit(zone.centre);
        zone.radii.y *= squeeze;
    }
}

}  // namespace

Choreography::Choreography(const State& state, std::optional<Card> offense_card, std::optional<Card> defense_card)
    : offense(state.offense),
      snap(state.phase == Phase::try_choice && offense_card != Card::two_point ? extra_point_spot : state.ball),
      called(offense_diagram(state, offense_card)),
      against(defense_diagram(state, defense_card)) {
    if (state.phase == Phase::play && !state.is_goal_to_go()) to_gain = state.to_go;
    const float room = depth_of(from_other_end(snap)) + 8.5F;
    fit_into(room, called);
    fit_into(room, against);
    // A card has room for only the start of a long kick.
    if (offense_card == Card::punt) called.route = ending_at(called.route, std::min(punt_returner_depth - 2, room));
    if (offense_card == Card::deep) called.route = ending_at(called.route, std::min(deep_kick_depth, room));
    if (called.has_posts) called.route = ending_at(called.route, room);
    if (offense_card == Card::punt) against.players.back() = {0, std::min(punt_returner_depth, room)};
    for (const Vec2 player : called.players) attackers_.push_back({{player}, {}});
    for (const Vec2 player : against.players) defenders_.push_back({{player}, {}});
}

void Choreography::act_out(const Play& play) {
    const bool scores = play.from + play.yards >= goal_line;
    const float yards = depth_of(play.yards) + (scores ? into_end_zone : 0);
    if (play.result == Result::flag) {
        // No play: the ball is walked to its new spot, and both sides with it.
        const Vec2 walk{0, yards};
        for (Team* team : {&attackers_, &defenders_}) {
            for (Runner& runner : *team) runner.before.push_back(runner.before.front() + walk);
        }
        ball_.before.push_back(walk);
        return;
    }
    if (!play.was_thrown()) return take_down_passer(yards);
    run_routes(runs.contains(play.offense));
    const float end_line = depth_of(from_other_end(snap)) + 9;
    const float aim = std::min(play.offense == Card::go ? 32 : called.route.back().y, end_line);
    if (runs.contains(play.offense)) {
        hand_off(yards);
    } else if (play.result == Result::complete) {
        pass(std::min(aim, yards), yards);
    } else if (play.result == Result::incomplete) {
        pass(aim, aim);
        ball_.after.push_back(ball_.after.back() + Vec2{1.5F, 3});
    } else if (play.result == Result::interception) {
        const float depth = std::min(depth_of(play.cell().yards), end_line);
        pass(depth, depth);
        Runner& thief = nearest(defenders_, ball_at(1));
        thief = {{thief.before.front(), ball_at(1)}, {ball_at(1)}};
        called_runner().after.back().y += 3;
    } else {
        take_down_passer(yards);
    }
    if (play.out_of_bounds) {
        ball_.after.back().x = std::copysign(sideline, ball_.after.back().x);
        called_runner().after = ball_.after;
    }
    press();
    chase(defenders_, ball_at(1), 6 + std::abs(yards) * 0.6F, scores ? out_of_reach : arms_length);
    if (yards > out_of_reach) chase(attackers_, ball_at(1), yards * 0.35F);
}

void Choreography::act_out(const Kick& kick) {
    const bool is_at_posts = kick.kind == KickKind::field_goal || kick.kind == KickKind::extra_point;
    Vec2 lands{kick.kind == KickKind::onside ? 16.F : -4.F, depth_of(kick.yards)};
    if (kick.result == KickResult::touchback) lands.y += 6;
    if (is_at_posts) lands = {kick.result == KickResult::good ? 0.F : 8.F, depth_of(from_other_end(snap)) + 11};
    if (is_at_posts && kick.result == KickResult::blocked) lands = {5, -depth_of(holder_depth)};
    released_ = 0.1F;
    height_ = kick.kind == KickKind::onside || kick.result == KickResult::blocked ? 0.2F : 1;
    ball_.before = {kick.defense || is_at_posts ? called.players.front() : Vec2{}, lands};
    if (is_at_posts) return;
    for (Runner& runner : attackers_) {
        const Vec2 start = runner.before.front();
        runner.before.push_back(mix(start, Vec2{(start.x + lands.x) / 2, lands.y}, 0.6F));
    }
    nearest(kick.result == KickResult::kept ? attackers_ : defenders_, lands).before.push_back(lands);
}

void Choreography::act_out(const Return& back) {
    const Yards spot = back.from + back.yards;
    const Vec2 start = ball_at(1);
    const Vec2 end{start.x * 0.5F + (back.yards > Yards{} ? 5 : start.x * 0.5F),
                   depth_of(from_other_end(spot) - snap) - (spot >= goal_line ? into_end_zone : 0)};
    for (Team* team : {&attackers_, &defenders_}) {
        for (Runner& runner : *team) runner = {{place(runner, 1)}, {}};
    }
    is_passed_ = false;
    released_ = height_ = 0;
    caught_ = 0.15F;
    ball_ = {{start}, rounded({start, mix(start, end, 0.4F) + Vec2{(end.y - start.y) * 0.1F, 0}, end})};
    Runner& returner = nearest(defenders_, start);
    returner = {{returner.before.front(), start}, ball_.after};
    chase(attackers_, end, 20, spot >= goal_line ? out_of_reach : arms_length);
    chase(defenders_, end, 6);
}

/// Those whom the card gives no route do what their place does. The lines meet, and give ground on a pass.
void Choreography::run_routes(bool is_run) {
    const auto send = [](Team& team, const Diagram& diagram, float line_push, float wide_push) {
        for (Runner& runner : team) {
            const Vec2 start = runner.before.front();
            const auto own = std::ranges::find(diagram.others, start, [](const Route& route) { return route.front(); });
            const float push = std::abs(start.x) < box_width ? line_push : wide_push;
            runner.before = own != diagram.others.end() ? *own : Route{start, start + Vec2{0, push}};
        }
    };
    send(attackers_, called, is_run ? 1.4F : -1.4F, is_run ? 4 : 9);
    send(defenders_, against, is_run ? 0.4F : -2.4F, is_run ? 0 : 4);
}

/// Each back who is not rushing closes in on the deep side of the nearest receiver.
void Choreography::cover() {
    for (Runner& back : defenders_) {
        const Vec2 start = back.before.front();
        const bool is_lineman = start.y < line_depth && std::abs(start.x) < box_width;
        if (is_lineman || back.before.back().y < 0) continue;
        const Vec2 receiver = nearest(attackers_, start + Vec2{0, 6}).before.back();
        back.before = {start, mix(start, Vec2{receiver.x, std::max(receiver.y + line_depth, start.y)}, 0.6F)};
    }
}

/// A back who lines up in a receiver's face goes where he goes. The card's arrow only shows the shove.
void Choreography::press() {
    for (Runner& back : defenders_) {
        const Vec2 start = back.before.front();
        if (start.y >= line_depth || std::abs(start.x) < box_width || !back.after.empty()) continue;
        const Runner& receiver = *std::ranges::min_element(
            attackers_, {}, [&](const Runner& one) { return (one.before.front() - start).length(); });
        const Vec2 side = (start - receiver.before.front()).unit() * arms_length;
        back.before = {start, receiver.before.back() + side};
    }
}

Choreography::Runner& Choreography::called_runner() {
    return attackers_[std::ranges::find(called.players, called.route.front()) - called.players.begin()];
}

void Choreography::hand_off(float yards) {
    // The two meet a little way into the run, and well before it can be stopped.
    const Route run = ending_at(called.route, yards);
    const Vec2 exchange = mix(run[0], run[1], std::min(0.5F, 2.5F / std::max((run[1] - run[0]).length(), 1.0F)));
    Route rest = run;
    rest.front() = exchange;
    const Vec2 passer = called.players.front();
    caught_ = 0.3F;
    attackers_.front() = {{passer, mix(passer, exchange, 0.7F)}, {}};
    ball_ = {{{}, passer, exchange}, rest};
    called_runner() = {{run.front(), exchange}, rest};
}

void Choreography::pass(float caught_at, float yards) {
    const Route run = ending_at(called.route, caught_at);
    caught_ = yards - caught_at > 10 ? 0.55F : 0.78F;
    released_ = caught_ * 0.58F;
    height_ = std::clamp(caught_at / 40, 0.2F, 0.8F);
    Runner& passer = attackers_.front();
    passer.before.back().y = std::min(passer.before.back().y, passer.before.front().y - 2.5F);
    passer.haste = caught_ / released_;
    is_passed_ = true;
    ball_ = {{passer.before.back(), run.back()}, {run.back(), {run.back().x * 0.95F, yards}}};
    called_runner() = {run, ball_.after};
    cover();
}

void Choreography::take_down_passer(float yards) {
    const Vec2 passer = called.players.front();
    caught_ = 0.35F;
    ball_ = {{{}, passer}, {passer, {0, yards}}};
    attackers_.front() = {{passer}, ball_.after};
}

Choreography::Runner& Choreography::nearest(Team& team, Vec2 spot) {
    return *std::ranges::min_element(team, {}, [&](const Runner& one) { return (one.before.back() - spot).length(); });
}

/// Those with nothing else to do run at the ball, no further than `reach`. The nearest gets within `tackle`, if given.
void Choreography::chase(Team& team, Vec2 spot, float reach, std::optional<float> tackle) {
    const Runner* tackler = tackle ? &nearest(team, spot) : nullptr;
    for (Runner& runner : team) {
        if (!runner.after.empty()) continue;
        const Vec2 from = runner.before.back();
        const float gap = std::max(0.F, (spot - from).length() - tackle.value_or(out_of_reach));
        runner.after = {from, from + (spot - from).unit() * (&runner == tackler ? gap : std::min(reach, gap * 0.45F))};
    }
}

Vec2 Choreography::place(const Runner& runner, float time) const {
    if (time <= caught_ || runner.after.empty()) {
        return along(runner.before, ui::between(time * runner.haste, 0, caught_));
    }
    return along(runner.after, ui::between(time, caught_, 1));
}

std::vector<Vec2> Choreography::places(const Team& team, float time) const {
    std::vector<Vec2> all;
    all.reserve(team.size());
    for (const Runner& runner : team) all.push_back(place(runner, time));
    return all;
}

Vec2 Choreography::ball_at(float time) const {
    if (is_passed_ && time < released_) return place(attackers_.front(), time) * ui::between(time, 0, released_ / 4);
    return time < caught_ ? along(ball_.before, ui::between(time, released_, caught_)) : place(ball_, time);
}

float Choreography::ball_height(float time) const {
    return height_ * ui::arc(ui::between(time, released_, caught_));
}

}  // namespace hanpan::football

#include "app/games/football/broadcast.hpp"

#include "app/ui/easing.hpp"

namespace hanpan::football {
namespace {

using games::Stage;
using ui::Sound;
using MaybeSound = std::optional<Sound>;

std::vector<dice::Die> dice_of(const Event& event, Pair pair) {
    std::vector<dice::Die> thrown;
    if (const auto* play = std::get_if<Play>(&event)) {
        thrown = {{dice::Shape::d10, play->dice[0], ui::theme::seat_color(play->seat)},
                  {dice::Shape::d10, play->dice[1], ui::theme::seat_color(rival_of(play->seat))}};
    }
    for (const std::int8_t face : pair) thrown.push_back({dice::Shape::d12, face});
    return thrown;
}

/// Whether the next event tells the news better, as a touchdown does for the run that scored it.
bool is_only_a_lead_in(const Event& event, const Events& events) {
    const auto next = std::ranges::find(events, event) + 1;
    if (next >= events.end()) return false;
    const auto* kick = std::get_if<Kick>(&event);
    return (std::holds_alternative<Score>(*next) && pair_of(event)) ||
           (kick != nullptr && kick->result == KickResult::fielded && std::holds_alternative<Return>(*next));
}

MaybeSound sound_of(const Play& play) {
    switch (play.result) {
    case Result::flag: return Sound::flag;
    case Result::interception: return Sound::turnover;
    case Result::fumble: return Sound::warning;
    case Result::incomplete: return Sound::miss;
    case Result::sack: return Sound::crash;
    case Result::kneel:
    case Result::spike: return Sound::whistle;
    default: return play.first_down ? Sound::first_down : Sound::tackle;
    }
}

MaybeSound sound_of(const Kick& kick) {
    switch (kick.result) {
    case KickResult::touchback: return Sound::whistle;
    case KickResult::kept: return Sound::lucky;
    case KickResult::missed: return Sound::miss;
    case KickResult::blocked: return Sound::crash;
    // The return or the score that follows is the news.
    default: return std::nullopt;
    }
}

MaybeSound sound_of(const Recovery& ball) {
    return ball.is_turnover ? Sound::turnover : Sound::tackle;
}

MaybeSound sound_of(const Return& back) {
    if (back.kind == ReturnKind::interception) return Sound::turnover;
    return back.yards > Yards{} ? Sound::tackle : Sound::whistle;
}

MaybeSound sound_of(const Score& score) {
    return score.kind == ScoreKind::touchdown ? Sound::touchdown : Sound::score;
}

MaybeSound sound_of(const Timeout&) {
    return Sound::whistle;
}

MaybeSound sound_of(const Announcement& news) {
    if (news.notice == Notice::turnover_on_downs) return Sound::turnover;
    return news.notice == Notice::final_whistle ? Sound::whistle : Sound::round;
}

/// Long enough to follow one player with the eye.
float seconds_for(Yards yards) {
    return 1.25F + std::min(std::abs(yards.count()), 60) * 0.018F;
}

float banner_seconds(const Event& event) {
    const auto* score = std::get_if<Score>(&event);
    if (score == nullptr || score->kind == ScoreKind::extra_point) return 1.1F;
    return score->kind == ScoreKind::touchdown ? 2.4F : 1.8F;
}

}  // namespace

MaybeSound sound_of(const Event& event) {
    return std::visit([](const auto& happened) { return sound_of(happened); }, event);
}

void Broadcast::stage_motion(const auto& event, Stage& stage) {
    stage.then([this, event] {
        if (play_) play_->act_out(event);
    });
    // Half eased: players start and stop gently, but do not dart through the middle of their routes.
    stage.animate(seconds_for(event.yards), [this](float t) { play_time_ = (t + ui::ease_in_out(t)) / 2; });
}

void Broadcast::stage(const Event& event, const State& before, const Events& events, std::uint64_t seed, Stage& stage) {
    const auto* play = std::get_if<Play>(&event);
    const auto* kick = std::get_if<Kick>(&event);
    if (play != nullptr) stage_call(event, before, play->offense, play->defense, stage);
    if (kick != nullptr) stage_call(event, before, kick->card(), kick->defense, stage);
    stage_throw(event, seed + event.index(), stage);
    if (play != nullptr || kick != nullptr || pair_of(event)) stage.then([this, event] { last_roll_ = event; });

    if (play != nullptr) stage_motion(*play, stage);
    if (kick != nullptr) {
        stage.sound(Sound::kick);
        stage_motion(*kick, stage);
    }
    if (const auto* back = std::get_if<Return>(&event)) {
        stage.then([this] { play_time_ = 0; });
        stage_motion(*back, stage);
    }
    if (!is_only_a_lead_in(event, events)) stage_banner(event, stage);
}

void Broadcast::stage_call(const Event& event, const State& before, Card offense, std::optional<Card> defense,
                           Stage& stage) {
    stage.then([=, this] {
        play_.emplace(before, offense, defense);
        play_time_ = 0;
        revealed_[before.offense] = offense;
        revealed_[before.defense()] = defense;
        latest_throw_ = event;
        is_latest_read_ = false;
    });
    if (!defense) return;
    stage.sound(Sound::card);
    stage.animate(1.15F, [this](float t) { meeting_time_ = t; });
}

void Broadcast::stage_throw(const Event& event, std::uint64_t seed, Stage& stage) {
    const std::optional<Pair> pair = pair_of(event);
    if (!pair) return;
    stage.then([this, event] {
        latest_throw_ = event;
        is_latest_read_ = false;
        dice_opacity_ = 1;
    });
    tray_.roll(stage, dice_of(event, *pair), seed);
    stage.then([this] { is_latest_read_ = true; });
    stage.pause(0.45F);
    stage.animate(0.15F, [this](float t) { dice_opacity_ = 1 - t; });
}

void Broadcast::stage_banner(const Event& event, Stage& stage) {
    if (const auto sound = sound_of(event)) stage.sound(*sound);
    stage.then([this, event] { banner_ = event; });
    stage.animate(banner_seconds(event), [this](float t) { banner_time_ = t; });
}

std::optional<Cheer> Broadcast::cheer() const {
    const auto* score = banner_time_ < 1 ? std::get_if<Score>(&*banner_) : nullptr;
    return score != nullptr ? std::optional(Cheer{score->seat, banner_time_}) : std::nullopt;
}

void Broadcast::end() {
    play_.reset();
    revealed_ = {std::nullopt, std::nullopt};
}

}  // namespace hanpan::football

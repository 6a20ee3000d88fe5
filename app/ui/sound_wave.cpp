#include "app/ui/sound_wave.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/easing.hpp"
#include "app/ui/geometry.hpp"

namespace hanpan::ui {
namespace {

constexpr float radians_per_hertz = 2 * pi / sample_rate;

/// Where one sample stands in its envelope.
struct Moment {
    float seconds;
    float progress;  ///< From 0 to 1.
    float level;     ///< Likewise.
};

float loudness_of(const std::vector<float>& samples) {
    constexpr std::size_t window = sample_rate / 10;
    constexpr float bass_hertz = 200;
    std::vector<double> energy_before{0};
    float bass = 0;
    for (const float sample : samples) {
        bass += (sample - bass) * bass_hertz * radians_per_hertz;
        energy_before.push_back(energy_before.back() + (sample - bass) * (sample - bass));
    }
    double most = 0;
    for (std::size_t end = 0; end < energy_before.size(); ++end) {
        most = std::max(most, energy_before[end] - energy_before[end - std::min(end, window)]);
    }
    return static_cast<float>(std::sqrt(most / window));
}

}  // namespace

void Wave::mix_in(const Envelope& envelope, auto&& next_sample) {
    constexpr float release = 0.3F;
    const auto first = static_cast<std::size_t>(envelope.start * sample_rate);
    const auto count = static_cast<std::size_t>(envelope.length * sample_rate);
    samples_.resize(std::max(samples_.size(), first + count));
    for (std::size_t i = 0; i < count; ++i) {
        const float seconds = static_cast<float>(i) / sample_rate;
        const float progress = seconds / envelope.length;
        const float level = ease_in_out(between(seconds, 0, envelope.attack)) * std::exp(-envelope.decay * progress) *
                            ease_in_out(between(1 - progress, 0, release));
        samples_[first + i] += envelope.gain * level * next_sample(Moment{seconds, progress, level});
    }
}

void Wave::add(const Envelope& envelope, const Tone& tone) {
    double phase = 0;
    mix_in(envelope, [&](Moment now) {
        const float trill = 1 + tone.trill * std::sin(2 * pi * tone.trill_hertz * now.seconds);
        phase += tone.hertz * std::pow(tone.glide, now.progress) * trill * radians_per_hertz;
        return static_cast<float>(std::sin(phase + tone.brightness * now.level * std::sin(phase * tone.bend_ratio)));
    });
}

void Wave::add(const Envelope& envelope, const Hiss& hiss) {
    // A state-variable filter. Its input is softened first, since a band alone lets a harsh top through.
    std::array<float, 3> softened{};
    float low = 0;
    float band = 0;
    mix_in(envelope, [&](Moment now) {
        const float turn = hiss.hertz * std::pow(hiss.glide, now.progress) * radians_per_hertz;
        auto noise = static_cast<float>(2 * noise_.fraction() - 1);
        for (float& stage : softened) noise = stage += (noise - stage) * std::min(0.45F, 2.5F * turn);
        low += turn * band;
        band += turn * (noise - low - band / hiss.narrowness);
        // The filter passes power in proportion to this, and a hiss should be about as strong as a tone.
        return band * 2 / std::sqrt(turn * hiss.narrowness);
    });
}

Samples Wave::at_loudness(float loudness) const {
    constexpr float highest_peak = 0.75F;
    const auto [lowest, highest] = std::ranges::minmax(samples_);
    const float gain = std::min(loudness / loudness_of(samples_), highest_peak / std::max(-lowest, highest));
    Samples scaled(samples_.size());
    std::ranges::transform(samples_, scaled.begin(), [gain](float sample) {
        return static_cast<std::int16_t>(std::lround(sample * gain * INT16_MAX));
    });
    return scaled;
}

}  // namespace hanpan::ui

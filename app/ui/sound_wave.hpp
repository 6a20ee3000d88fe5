#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/dice.hpp"

namespace hanpan::ui {

constexpr int sample_rate = 44'100;

/// One channel.
using Samples = std::vector<std::int16_t>;

/// When a part of a sound is heard, in seconds. It always rises from silence and returns to it, so it cannot click.
struct Envelope {
    float start = 0;
    float length = 0.2F;
    float gain = 1;
    float attack = 0.002F;
    float decay = 5;  ///< Over its length it falls by e to this power: 0 is held, 5 is struck.
};

/// A sine wave, which a second one may bend (FM) to give it overtones.
struct Tone {
    float hertz = 440;
    float glide = 1;       ///< The last pitch over the first.
    float brightness = 0;  ///< How far it is bent at its loudest. Like any instrument, it mellows as it fades.
    float bend_ratio = 1;  ///< The second wave's pitch over the first's: whole numbers blend, and others clang.
    float trill = 0;       ///< A share of the pitch.
    float trill_hertz = 6;
};

/// Noise around a pitch.
struct Hiss {
    float hertz = 1000;
    float glide = 1;
    float narrowness = 1;  ///< The filter's Q.
};

/// A sound being put together from tones and hisses.
class Wave {
public:
    void add(const Envelope& envelope, const Tone& tone);
    void add(const Envelope& envelope, const Hiss& hiss);

    /// Scaled so that its loudest tenth of a second has this root mean square, of a full scale of 1, or less if its
    /// peak would leave no room for other sounds. Deep bass, which the ear and a laptop make little of, counts less.
    Samples at_loudness(float loudness) const;

private:
    void mix_in(const Envelope& envelope, auto&& next_sample);

    std::vector<float> samples_;
    SeededDice noise_{1};
};

}  // namespace hanpan::ui

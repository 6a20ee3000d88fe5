#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/ui/sound_recipes.hpp"
#include "tests/catch.hpp"

using namespace hanpan;
using namespace hanpan::ui;

namespace {

constexpr long millisecond = sample_rate / 1000;

double peak(Samples::const_iterator from, Samples::const_iterator to) {
    const auto [lowest, highest] = std::minmax_element(from, to);
    return std::max<double>(-*lowest, *highest) / INT16_MAX;
}

double loudest_decibels(const Samples& samples) {
    constexpr long window = 100 * millisecond;
    double most = 0;
    for (auto from = samples.begin(); from < samples.end(); from += std::min<long>(window / 8, samples.end() - from)) {
        const auto to = from + std::min<long>(window, samples.end() - from);
        most = std::max(most, std::inner_product(from, to, from, 0.0));
    }
    return 20 * std::log10(std::sqrt(most / window) / INT16_MAX);
}

/// How strong each third of an octave is in each twentieth of a second, as a vector of length 1.
std::vector<double> fingerprint(const Samples& samples) {
    constexpr std::size_t bands = 18;
    constexpr std::size_t slice = sample_rate / 20;
    std::vector<double> print(bands * 30);
    for (std::size_t band = 0; band < bands; ++band) {
        const double turn = 2 * 3.14159 * 100 * std::exp2(band / 3.0) / sample_rate;
        double low = 0;
        double passed = 0;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            low += turn * passed;
            passed += turn * (samples[i] - low - passed / 4);
            print.at(i / slice * bands + band) += passed * passed;
        }
    }
    const double total = std::accumulate(print.begin(), print.end(), 0.0);
    for (double& part : print) part = std::sqrt(part / total);
    return print;
}

/// What is left above `hertz`, by six plain filters in a row: 36 dB less for each octave far below it.
Samples above(double hertz, const Samples& samples) {
    const double warped = std::tan(3.14159 * hertz / sample_rate);
    std::vector<double> left(samples.begin(), samples.end());
    for (int filter = 0; filter < 6; ++filter) {
        double last_in = 0;
        double last_out = 0;
        for (double& sample : left) {
            last_out = (sample - last_in + (1 - warped) * last_out) / (1 + warped);
            last_in = sample;
            sample = last_out;
        }
    }
    return {left.begin(), left.end()};
}

/// A break in a wave spreads over all pitches at once, and shows where no instrument plays.
bool clicks(const Samples& samples) {
    const Samples top = above(14'000, samples);
    return peak(top.begin(), top.end()) > 0.004;
}

bool is_harsh(const Samples& samples) {
    return loudest_decibels(above(3'000, samples)) > -36;
}

Samples tone(float hertz) {
    Wave wave;
    wave.add({.length = 0.3F, .decay = 0}, Tone{hertz});
    return wave.at_loudness(0.11F);
}

}  // namespace

TEST_CASE("every sound is short, rises from silence and returns to it, and leaves room for others") {
    for (const Sound sound : every<Sound>) {
        INFO(name_of(sound));
        const Samples samples = synthesise(sound);
        REQUIRE(std::ssize(samples) > 30 * millisecond);
        CHECK(std::ssize(samples) < 1500 * millisecond);
        CHECK(peak(samples.begin(), samples.begin() + 2) < 0.005);
        CHECK(peak(samples.end() - millisecond, samples.end()) < 0.005);
        CHECK(peak(samples.begin(), samples.end()) < 0.8);
        CHECK(std::abs(std::accumulate(samples.begin(), samples.end(), 0.0)) / samples.size() < 0.01 * INT16_MAX);
    }
}

TEST_CASE("no sound clicks, as a tone does when a piece of it is missing") {
    Samples broken = tone(440);
    CHECK_FALSE(clicks(broken));
    broken.erase(broken.begin() + 100 * millisecond, broken.begin() + 101 * millisecond);
    CHECK(clicks(broken));
    for (const Sound sound : every<Sound>) {
        INFO(name_of(sound));
        CHECK_FALSE(clicks(synthesise(sound)));
    }
}

TEST_CASE("no sound is as harsh as a tone of 4 kHz") {
    CHECK(is_harsh(tone(4'000)));
    for (const Sound sound : every<Sound>) {
        INFO(name_of(sound));
        CHECK_FALSE(is_harsh(synthesise(sound)));
    }
}

TEST_CASE("no sound is much louder or quieter than the rest") {
    for (const Sound sound : every<Sound>) {
        INFO(name_of(sound));
        CHECK(loudest_decibels(synthesise(sound)) == Approx(-20).margin(5));
    }
}

TEST_CASE("any two sounds differ in pitch or in rhythm") {
    EnumMap<Sound, std::vector<double>> prints;
    for (const Sound sound : every<Sound>) prints[sound] = fingerprint(synthesise(sound));
    for (const Sound one : every<Sound>) {
        for (const Sound other : every<Sound>) {
            if (one >= other) continue;
            INFO(name_of(one) << " and " << name_of(other));
            CHECK(std::inner_product(prints[one].begin(), prints[one].end(), prints[other].begin(), 0.0) < 0.85);
        }
    }
}

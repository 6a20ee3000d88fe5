// A few instruments, and what each sound plays on them. The tunes are in C, so sounds that overlap agree.
#include "app/ui/sound_recipes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

namespace hanpan::ui {
namespace {

/// In semitones from the A at 440 Hz.
// clang-format off
enum Note {
    g3 = -14, a3 = -12, c4 = -9, d4 = -7, e_flat4, e4, f4, g4 = -2, a4 = 0, b4 = 2,
    c5, d5 = 5, e5 = 7, f5, g5 = 10, a5 = 12, c6 = 15, d6 = 17, e6 = 19, g6 = 22, a6 = 24, c7 = 27,
};
// clang-format on

float hertz_of(Note note) {
    return 440 * std::exp2(static_cast<float>(note) / 12);
}

using Instrument = void (*)(Wave& wave, float start, Note note, float length);

/// A wooden bar's overtones are about four and ten times its pitch, and die quickly.
void marimba(Wave& wave, float start, Note note, float length) {
    wave.add({start, length}, Tone{hertz_of(note)});
    wave.add({start, length / 3, 0.35F}, Tone{hertz_of(note) * 3.98F});
    wave.add({start, length / 10, 0.08F}, Tone{hertz_of(note) * 9.9F});
}

void bell(Wave& wave, float start, Note note, float length) {
    wave.add({start, length}, Tone{hertz_of(note)});
    wave.add({start, length * 0.7F, 0.25F}, Tone{hertz_of(note) * 2.005F});
    wave.add({start, length * 0.4F, 0.2F}, Tone{hertz_of(note) * 2.76F});
    wave.add({start, length * 0.15F, 0.07F}, Tone{hertz_of(note) * 5.4F});
}

void pluck(Wave& wave, float start, Note note, float length) {
    wave.add({start, length, 1, 0.003F, 4}, Tone{.hertz = hertz_of(note), .brightness = 1.4F});
}

/// A round voice and a brassy one, not quite in tune.
void horn(Wave& wave, float start, Note note, float length) {
    wave.add({start, length, 0.6F, 0.02F, 0.8F}, Tone{.hertz = hertz_of(note), .brightness = 1.1F, .trill = 0.003F});
    wave.add({start, length, 0.22F, 0.03F, 0.8F}, Tone{.hertz = hertz_of(note) * 1.004F, .brightness = 3.2F});
}

void beep(Wave& wave, float start, Note note, float length) {
    wave.add({start, length, 1, 0.005F, 1.2F}, Tone{.hertz = hertz_of(note), .brightness = 0.7F, .bend_ratio = 2});
}

/// One note every `beat` seconds, each ringing for `length`.
void tune(Wave& wave, Instrument instrument, std::initializer_list<Note> notes, float beat, float length,
          float start = 0) {
    for (const Note note : notes) {
        instrument(wave, start, note, length);
        start += beat;
    }
}

/// Something small and hard on a table: a tick, and a few modes that are not in tune with each other.
void knock(Wave& wave, float start, float hertz, float length) {
    wave.add({start, length, 1, 0.0006F, 6}, Tone{hertz});
    wave.add({start, length * 0.7F, 0.6F, 0.0006F, 6}, Tone{hertz * 1.62F});
    wave.add({start, length * 0.45F, 0.4F, 0.0006F, 6}, Tone{hertz * 2.71F});
    wave.add({start, 0.012F, 0.5F, 0.0006F}, Hiss{hertz * 2});
}

void thump(Wave& wave, float start, float hertz, float length) {
    wave.add({start, length, 1.4F}, Tone{.hertz = hertz, .glide = 0.35F, .brightness = 1.1F});
}

/// The pea in a referee's whistle makes it flutter.
void blow(Wave& wave, float start, float hertz, float length) {
    wave.add({start, length, 1, 0.015F, 0.3F}, Tone{.hertz = hertz, .trill = 0.03F, .trill_hertz = 36});
    wave.add({start, length, 0.15F, 0.01F, 0.3F}, Hiss{.hertz = hertz, .narrowness = 6});
}

void win(Wave& wave) {
    tune(wave, horn, {g4, c5, e5, g5}, 0.11F, 0.16F);
    tune(wave, marimba, {g4, c5, e5, g5}, 0.11F, 0.3F);
    tune(wave, horn, {e5, g5, c6}, 0.012F, 0.8F, 0.5F);
    tune(wave, bell, {e6, g6, c7}, 0.09F, 0.6F, 0.62F);
}

void die_on_table(Wave& wave) {
    knock(wave, 0, 1450, 0.045F);
    wave.add({0, 0.03F, 0.7F, 0.0006F}, Hiss{.hertz = 2600, .narrowness = 2});
    wave.add({0, 0.07F, 0.7F, 0.001F}, Tone{.hertz = 310, .glide = 0.8F});
}

void card(Wave& wave) {
    wave.add({0, 0.13F, 1, 0.07F, 1.5F}, Hiss{.hertz = 900, .glide = 2.2F, .narrowness = 1.4F});
    wave.add({0.1F, 0.04F, 1.2F}, Hiss{900});
}

void build(Wave& wave) {
    knock(wave, 0, 430, 0.1F);
    knock(wave, 0.11F, 480, 0.1F);
    tune(wave, marimba, {e5, c6}, 0.02F, 0.4F, 0.24F);
}

void crowd(Wave& wave, float length, float gain) {
    wave.add({0.05F, length, gain, 0.3F, 1.5F}, Hiss{.hertz = 800, .glide = 1.4F, .narrowness = 1.5F});
}

/// A voice that slides to `glide` times its pitch.
void slide(Wave& wave, float start, Note note, float glide, float length) {
    wave.add({start, length, 0.8F, 0.02F, 1}, Tone{.hertz = hertz_of(note), .glide = glide, .brightness = 0.9F});
}

void touchdown(Wave& wave) {
    tune(wave, horn, {c4, f4, a4}, 0.09F, 0.11F);
    tune(wave, horn, {c5, a4}, 0.2F, 0.18F, 0.27F);
    tune(wave, horn, {f4, a4, c5}, 0, 0.65F, 0.6F);
    thump(wave, 0.6F, 170, 0.3F);
    crowd(wave, 1.4F, 0.8F);
}

void bubble(Wave& wave) {
    wave.add({0, 0.07F, 1, 0.004F, 3}, Tone{.hertz = 620, .glide = 1.9F});
    wave.add({0.06F, 0.1F, 0.8F, 0.004F, 3}, Tone{.hertz = 900, .glide = 1.9F});
}

/// A till: its drawer, then its bell.
void buy(Wave& wave) {
    knock(wave, 0, 620, 0.07F);
    knock(wave, 0.07F, 700, 0.07F);
    bell(wave, 0.17F, g6, 0.4F);
}

/// The gavel of an auction.
void take_over(Wave& wave) {
    for (const float start : {0.0F, 0.14F}) knock(wave, start, 300, 0.12F);
    tune(wave, horn, {d4, a4}, 0, 0.35F, 0.28F);
}

void festival(Wave& wave) {
    for (const float start : {0.0F, 0.24F, 0.48F}) thump(wave, start, 200, 0.14F);
    tune(wave, pluck, {g5, a5, c6, a5, c6, d6, e6}, 0.08F, 0.22F);
}

void crash(Wave& wave) {
    wave.add({0, 0.5F, 0.9F, 0.004F, 4}, Hiss{.hertz = 1300, .glide = 0.25F});
    for (const float start : {0.0F, 0.11F, 0.19F, 0.31F}) knock(wave, start, 520 - 700 * start, 0.1F);
}

void flight(Wave& wave) {
    wave.add({0, 0.65F, 0.6F, 0.25F, 0.5F}, Hiss{.hertz = 900, .glide = 2.4F, .narrowness = 4});
    wave.add({0, 0.65F, 0.4F, 0.2F, 0.5F}, Tone{.hertz = hertz_of(c5), .glide = 2, .trill = 0.03F, .trill_hertz = 14});
}

/// A ship's horn, going away over the surf.
void stranded(Wave& wave) {
    tune(wave, horn, {g3, d4}, 0, 0.5F);
    wave.add({0.1F, 0.8F, 0.35F, 0.35F, 1}, Hiss{.hertz = 1100, .glide = 0.5F});
}

void bankrupt(Wave& wave) {
    tune(wave, horn, {e4, e_flat4, d4}, 0.22F, 0.2F);
    slide(wave, 0.66F, c4, 0.85F, 0.6F);
}

/// A fanfare over a crowd.
void score(Wave& wave) {
    tune(wave, horn, {c5, c5}, 0.11F, 0.1F);
    tune(wave, horn, {c5, g5}, 0, 0.55F, 0.22F);
    crowd(wave, 1.15F, 0.5F);
}

void flag(Wave& wave) {
    blow(wave, 0, 2640, 0.09F);
    blow(wave, 0.13F, 2640, 0.2F);
}

void turnover(Wave& wave) {
    horn(wave, 0, g4, 0.16F);
    slide(wave, 0.17F, e_flat4, 0.8F, 0.45F);
}

void kick(Wave& wave) {
    thump(wave, 0, 240, 0.18F);
    wave.add({0, 0.025F, 0.7F}, Hiss{1300});
    wave.add({0.04F, 0.36F, 0.14F, 0.12F, 1.5F}, Hiss{.hertz = 700, .glide = 2.5F, .narrowness = 3});
}

void tackle(Wave& wave) {
    thump(wave, 0, 150, 0.16F);
    wave.add({0, 0.12F, 1.1F}, Hiss{.hertz = 750, .glide = 0.5F});
    wave.add({0.06F, 0.16F, 0.8F, 0.006F}, Hiss{.hertz = 380, .glide = 0.6F});
}

void hit(Wave& wave) {
    wave.add({0, 0.26F, 1, 0.002F, 3}, Tone{.hertz = 700, .glide = 0.22F, .brightness = 1.8F, .bend_ratio = 1.41F});
    wave.add({0, 0.07F, 0.6F}, Hiss{.hertz = 2000, .glide = 0.4F});
}

void revive(Wave& wave) {
    wave.add({0, 0.3F, 0.6F, 0.08F, 0}, Tone{.hertz = hertz_of(c4), .glide = 3, .brightness = 0.6F, .trill = 0.02F});
    tune(wave, bell, {g5, d6, g6}, 0.06F, 0.4F, 0.24F);
}

void bomb(Wave& wave) {
    thump(wave, 0, 110, 0.6F);
    wave.add({0, 0.85F, 1.3F, 0.004F, 4}, Hiss{.hertz = 900, .glide = 0.1F, .narrowness = 0.7F});
}

void compose(Wave& wave, Sound sound) {
    switch (sound) {
    case Sound::click: return knock(wave, 0, 880, 0.06F);
    case Sound::refused: return tune(wave, pluck, {a3, g3}, 0.09F, 0.14F);
    case Sound::joined: return tune(wave, marimba, {c5, e5, g5}, 0.08F, 0.3F);
    case Sound::left: return tune(wave, marimba, {g5, e5, c5}, 0.1F, 0.3F);
    case Sound::chat: return tune(wave, marimba, {e6, e6}, 0.1F, 0.14F);
    case Sound::reaction: return bubble(wave);
    case Sound::your_turn: return tune(wave, bell, {g5, c6}, 0.12F, 0.6F);
    case Sound::win: return win(wave);
    case Sound::lose: return tune(wave, pluck, {g4, f4, e_flat4, c4}, 0.2F, 0.6F);
    case Sound::dice: return die_on_table(wave);
    case Sound::card: return card(wave);
    case Sound::coin: return tune(wave, bell, {g6, c7}, 0.055F, 0.28F);
    case Sound::toll: return tune(wave, bell, {a6, e6, c6, a5}, 0.06F, 0.2F);
    case Sound::build: return build(wave);
    case Sound::hop: return wave.add({0, 0.09F, 1, 0.004F, 3}, Tone{.hertz = 380, .glide = 2, .brightness = 0.4F});
    case Sound::warning: return tune(wave, beep, {d5, a4, d5, a4}, 0.13F, 0.13F);
    case Sound::round: return tune(wave, bell, {c4, g4}, 0.01F, 1.1F);
    case Sound::lucky: return tune(wave, pluck, {a5, e6, a6, e6, a6}, 0.06F, 0.16F);
    case Sound::score: return score(wave);
    case Sound::touchdown: return touchdown(wave);
    case Sound::first_down: return tune(wave, horn, {e4, g4, c5}, 0.09F, 0.16F);
    case Sound::miss: return slide(wave, 0, b4, 0.7F, 0.4F);
    case Sound::flag: return flag(wave);
    case Sound::turnover: return turnover(wave);
    case Sound::kick: return kick(wave);
    case Sound::tackle: return tackle(wave);
    case Sound::whistle: return blow(wave, 0, 2350, 0.5F);
    case Sound::buy: return buy(wave);
    case Sound::swap: return tune(wave, pluck, {g4, d5, d5, g4}, 0.11F, 0.13F);
    case Sound::pass: return marimba(wave, 0, e4, 0.2F);
    case Sound::forgiven: return tune(wave, marimba, {a4, f4}, 0.13F, 0.25F);
    case Sound::again: return tune(wave, marimba, {f4, a4, f5, f4, a4, f5}, 0.07F, 0.16F);
    case Sound::sell: return tune(wave, pluck, {d6, a5, d5}, 0.11F, 0.2F);
    case Sound::take_over: return take_over(wave);
    case Sound::festival: return festival(wave);
    case Sound::crash: return crash(wave);
    case Sound::flight: return flight(wave);
    case Sound::stranded: return stranded(wave);
    case Sound::bankrupt: return bankrupt(wave);
    case Sound::countdown: return beep(wave, 0, c5, 0.16F);
    case Sound::go: return tune(wave, beep, {c5, c6, e6}, 0, 0.42F);
    case Sound::hit: return hit(wave);
    case Sound::shield: return tune(wave, bell, {d4, a4, d5, a5}, 0.1F, 0.4F);
    case Sound::slow: return slide(wave, 0, c6, 0.25F, 0.8F);
    case Sound::revive: return revive(wave);
    case Sound::bomb: return bomb(wave);
    }
}

}  // namespace

Samples synthesise(Sound sound) {
    // The whistles are where the ear is keenest.
    constexpr std::array quiet{Sound::click, Sound::chat,     Sound::reaction, Sound::dice,
                               Sound::card,  Sound::coin,     Sound::toll,     Sound::hop,
                               Sound::pass,  Sound::forgiven, Sound::flag,     Sound::whistle};
    Wave wave;
    compose(wave, sound);
    return wave.at_loudness(std::ranges::count(quiet, sound) > 0 ? 0.06F : 0.11F);
}

}  // namespace hanpan::ui

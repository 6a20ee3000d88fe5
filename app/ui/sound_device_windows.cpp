// Windows mixes and resamples by itself, which spares the package OpenAL and three codecs.
#include <windows.h>

// This needs the one above.
#include <mmsystem.h>

#include <algorithm>
#include <list>
#include <map>

#include "app/ui/sound_device.hpp"
#include "app/ui/sound_recipes.hpp"

namespace hanpan::ui {
namespace {

/// One sound, playing from when this is made. Its pitch is the rate at which its samples are said to be.
class Voice {
public:
    Voice(Samples samples, Cue cue) : samples_(std::move(samples)) {
        for (std::int16_t& sample : samples_) sample *= std::clamp(cue.volume, 0.0F, 1.0F);
        constexpr WORD sample_size = sizeof(std::int16_t);
        const auto rate = static_cast<DWORD>(sample_rate * cue.pitch);
        const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, rate, rate * sample_size, sample_size, 8 * sample_size};
        if (waveOutOpen(&stream_, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) return;
        block_.lpData = reinterpret_cast<char*>(samples_.data());
        block_.dwBufferLength = samples_.size() * sample_size;
        waveOutPrepareHeader(stream_, &block_, sizeof block_);
        waveOutWrite(stream_, &block_, sizeof block_);
    }
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice() {
        if (stream_ == nullptr) return;
        waveOutReset(stream_);
        waveOutUnprepareHeader(stream_, &block_, sizeof block_);
        waveOutClose(stream_);
    }

    bool is_over() const { return (block_.dwFlags & WHDR_INQUEUE) == 0; }

private:
    Samples samples_;
    HWAVEOUT stream_ = nullptr;
    WAVEHDR block_{};
};

class WaveDevice final : public SoundDevice {
public:
    void play(Cue cue) override {
        voices_.remove_if([](const Voice& voice) { return voice.is_over(); });
        if (voices_.size() == most_voices) return;
        const auto [entry, is_new] = samples_.try_emplace(cue.sound);
        if (is_new) entry->second = synthesise(cue.sound);
        voices_.emplace_back(entry->second, cue);
    }

private:
    std::map<Sound, Samples> samples_;
    std::list<Voice> voices_;
};

}  // namespace

std::unique_ptr<SoundDevice> SoundDevice::open() {
    return waveOutGetNumDevs() > 0 ? std::make_unique<WaveDevice>() : nullptr;
}

}  // namespace hanpan::ui

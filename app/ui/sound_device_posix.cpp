#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <algorithm>
#include <array>
#include <map>

#include "app/ui/sound_device.hpp"
#include "app/ui/sound_recipes.hpp"

namespace hanpan::ui {
namespace {

/// Where there is no device, ALSA, OpenAL and SFML each complain at length, and no one switch stops them all.
class MutedStderr {
public:
    MutedStderr() {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (before_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;
    ~MutedStderr() {
        dup2(before_, STDERR_FILENO);
        close(before_);
    }

private:
    int before_ = dup(STDERR_FILENO);
};

/// SFML keeps the device open for as long as any of its sounds or buffers exists.
class SfmlDevice final : public SoundDevice {
public:
    void play(Cue cue) override {
        const auto voice = std::ranges::find(voices_, sf::Sound::Stopped, &sf::Sound::getStatus);
        if (voice == voices_.end()) return;
        voice->setBuffer(buffer(cue.sound));
        voice->setVolume(100 * std::clamp(cue.volume, 0.0F, 1.0F));
        voice->setPitch(cue.pitch);
        voice->play();
    }

private:
    const sf::SoundBuffer& buffer(Sound sound) {
        const auto [entry, is_new] = buffers_.try_emplace(sound);
        if (is_new) {
            const Samples samples = synthesise(sound);
            entry->second.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
        }
        return entry->second;
    }

    std::map<Sound, sf::SoundBuffer> buffers_;
    std::array<sf::Sound, most_voices> voices_;
};

}  // namespace

std::unique_ptr<SoundDevice> SoundDevice::open() {
    const MutedStderr muted;
    auto device = std::make_unique<SfmlDevice>();
    // SFML cannot say whether that worked, and its getters then return garbage. The OpenAL that it loaded can.
    const auto context = reinterpret_cast<void* (*)()>(dlsym(RTLD_DEFAULT, "alcGetCurrentContext"));
    if (context != nullptr && context() == nullptr) device.reset();
    return device;
}

}  // namespace hanpan::ui

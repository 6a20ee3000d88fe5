#include "app/ui/speaker.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "app/ui/sound_device.hpp"

namespace hanpan::ui {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto stays_open = 5s;
/// A sound that the device was too slow for would no longer match what is on the screen.
constexpr auto too_late = 500ms;
/// Headphones may be plugged in later.
constexpr auto look_again = 10s;

}  // namespace

class Speaker::Player {
public:
    void ask(Cue cue) {
        const Request request{cue, Clock::now()};
        const std::lock_guard lock(mutex_);
        // Eight balls hit in one tick are one sound, not one that is eight times as loud.
        const bool is_double =
            cue.sound == last_.cue.sound && cue.pitch == last_.cue.pitch && request.time - last_.time < 5ms;
        if (is_double) return;
        requests_.push_back(last_ = request);
        bell_.notify_one();
    }

private:
    struct Request {
        Cue cue;
        Clock::time_point time;
    };

    /// None, once an open device has been quiet for long enough.
    std::vector<Request> wait(const std::stop_token& stop, bool is_open) {
        std::unique_lock lock(mutex_);
        const auto is_asked = [this] { return !requests_.empty(); };
        if (is_open) {
            bell_.wait_for(lock, stop, stays_open, is_asked);
        } else {
            bell_.wait(lock, stop, is_asked);
        }
        return std::exchange(requests_, {});
    }

    void run(const std::stop_token& stop) {
        std::unique_ptr<SoundDevice> device;
        Clock::time_point next_look;
        while (!stop.stop_requested()) {
            const std::vector<Request> requests = wait(stop, device != nullptr);
            if (requests.empty()) {
                device.reset();
            } else if (!device && Clock::now() >= next_look) {
                device = SoundDevice::open();
                if (!device) next_look = Clock::now() + look_again;
            }
            for (const Request& request : requests) {
                if (device && Clock::now() - request.time < too_late) device->play(request.cue);
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable_any bell_;
    std::vector<Request> requests_;
    Request last_;
    std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

Speaker::Speaker() = default;

Speaker::~Speaker() = default;

void Speaker::play(Cue cue) {
    if (!player_) player_ = std::make_unique<Player>();
    player_->ask(cue);
}

}  // namespace hanpan::ui

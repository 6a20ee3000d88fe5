#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

namespace asio {
class io_context;
}

namespace hanpan::net {

using Clock = std::chrono::steady_clock;
using Task = std::function<void()>;

/// The network's thread. Tables, links and timers all live on it, so none of them needs a lock. They may be made
/// before `start` and destroyed after `stop`; in between, other threads reach them only through `post`.
class Loop {
public:
    Loop();
    ~Loop();

    void start();
    /// Runs `last`, writes what it sent, and waits for the thread to end.
    void stop(Task last = [] {});

    /// From any thread.
    void post(Task task);
    void at(Clock::time_point time, Task task);
    void after(Clock::duration delay, Task task) { at(Clock::now() + delay, std::move(task)); }
    /// As soon as the running task returns. This is how all that one task sends to a link becomes one write.
    void at_end_of_turn(Task task);

    /// Runs `work` on the worker thread, and then here the task that it returns.
    void on_worker(std::function<Task()> work);
    /// The same for work that may hang. It gets a thread of its own, which nothing waits for.
    void on_spare_thread(std::function<Task()> work);

    asio::io_context& context();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Lets an object leave tasks on the loop that may outlive it: `loop.after(pace, lifeline_.guard([this] { … }))`.
class Lifeline {
public:
    Lifeline() = default;
    Lifeline(const Lifeline&) = delete;
    Lifeline& operator=(const Lifeline&) = delete;

    /// `task`, doing nothing once this is destroyed or cut.
    auto guard(auto task) const {
        return [alive = std::weak_ptr(alive_), task = std::move(task)](auto&&... arguments) {
            if (!alive.expired()) task(std::forward<decltype(arguments)>(arguments)...);
        };
    }

    /// Calls off every task guarded so far.
    void cut() { alive_ = std::make_shared<char>(); }

private:
    std::shared_ptr<char> alive_ = std::make_shared<char>();
};

}  // namespace hanpan::net

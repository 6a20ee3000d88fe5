#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <thread>

namespace hanpan::games {

/// Does what would hold up a frame, one job after another, and wakes the window after each. Destroying it waits for the
/// job in hand and drops the rest.
class Worker {
public:
    explicit Worker(std::function<void()> wake);

    /// The job must own all that it reads. Nobody has to wait for its answer: to drop it, drop the future.
    template <class Job>
    auto start(Job job) {
        const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>(std::move(job));
        auto answer = task->get_future();
        post([task] { (*task)(); });
        return answer;
    }

    /// For a long job to ask.
    bool is_stopping() const { return thread_.get_stop_token().stop_requested(); }

private:
    void post(std::function<void()> job);
    void run(const std::stop_token& stop);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_;
};

/// A job's answer, once: nothing before it is ready, or after. Throws what the job threw.
template <class Answer>
std::optional<Answer> take_if_ready(std::future<Answer>& answer) {
    if (!answer.valid() || answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return answer.get();
}

}  // namespace hanpan::games

#include "net/loop.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace hanpan::net {
namespace {

/// The way back for a thread that may outlive the loop.
struct Gate {
    std::mutex mutex;
    Loop* loop = nullptr;
};

}  // namespace

struct Loop::Parts {
    asio::io_context context{1};
    std::vector<Task> end_of_turn;
    std::shared_ptr<Gate> gate = std::make_shared<Gate>();
    std::optional<asio::thread_pool> worker;
    std::thread thread;

    void run() {
        const auto even_when_idle = asio::make_work_guard(context);
        do {
            // A task may add more, so neither an iterator nor a reference would stay good.
            for (std::size_t done = 0; done < end_of_turn.size();) std::exchange(end_of_turn[done++], nullptr)();
            end_of_turn.clear();
        } while (context.run_one() > 0);
    }
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {
    parts_->gate->loop = this;
}

Loop::~Loop() {
    parts_->worker.reset();
    const std::lock_guard lock(parts_->gate->mutex);
    parts_->gate->loop = nullptr;
}

void Loop::start() {
    parts_->thread = std::thread([this] { parts_->run(); });
}

void Loop::stop(Task last) {
    post([this, last = std::move(last)] {
        last();
        parts_->context.stop();
    });
    parts_->thread.join();
}

void Loop::post(Task task) {
    asio::post(parts_->context, std::move(task));
}

void Loop::at(Clock::time_point time, Task task) {
    auto timer = std::make_unique<asio::steady_timer>(parts_->context, time);
    asio::steady_timer& waiting = *timer;
    waiting.async_wait([timer = std::move(timer), task = std::move(task)](std::error_code) { task(); });
}

void Loop::at_end_of_turn(Task task) {
    parts_->end_of_turn.push_back(std::move(task));
}

void Loop::on_worker(std::function<Task()> work) {
    if (!parts_->worker) parts_->worker.emplace(1);
    asio::post(*parts_->worker, [this, work = std::move(work)] { post(work()); });
}

void Loop::on_spare_thread(std::function<Task()> work) {
    std::thread([gate = parts_->gate, work = std::move(work)] {
        Task sequel = work();
        const std::lock_guard lock(gate->mutex);
        if (gate->loop) gate->loop->post(std::move(sequel));
    }).detach();
}

asio::io_context& Loop::context() {
    return parts_->context;
}

}  // namespace hanpan::net

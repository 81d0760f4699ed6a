#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <thread>

namespace emberfin {

/// Runs work on all cores, and delivers the results in order on the caller's thread. It holds only a few jobs at a
/// time, so memory does not grow with their number. Destruction waits for them and drops their results.
class Jobs {
public:
    using Delivery = std::function<void()>;

    /// `bytes` is about the memory that the job holds. An earlier job's exception may come out here.
    void add(std::size_t bytes, std::function<Delivery()> work) {
        const std::size_t limit = std::clamp<std::size_t>(memory_budget / (bytes + 1), 1, 2 * cores_);
        while (running_.size() >= limit) deliver_oldest();
        running_.push_back(
            std::async(bytes < worth_a_thread ? std::launch::deferred : std::launch::async, std::move(work)));
    }

    void finish() {
        while (!running_.empty()) deliver_oldest();
    }

private:
    static constexpr std::size_t memory_budget = 256 << 20;
    static constexpr std::size_t worth_a_thread = 32 << 10;

    void deliver_oldest() {
        auto oldest = std::move(running_.front());
        running_.pop_front();
        oldest.get()();
    }

    std::size_t cores_ = std::max(1U, std::thread::hardware_concurrency());
    std::deque<std::future<Delivery>> running_;
};

}  // namespace emberfin

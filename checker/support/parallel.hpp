// Running work on several threads, with results that do not depend on how many there are.
#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>

#include "checker/rules/checked.hpp"

namespace advocate {

/// Runs `work` on so many threads at once, this one included, and rethrows what any of them throws.
/// `onFailure` is called at once, so that the others can be told to end.
void runOnThreads(Int threads, const std::function<void()>& work,
                  const std::function<void()>& onFailure);

/// Among the results that threads offer, the one that comes first in a fixed order.
template <class Result>
class FirstResult {
 public:
  void offer(Int position, Result result) {
    const std::scoped_lock lock(mutex_);
    if (!wants(position)) return;
    best_ = position;
    result_ = std::move(result);
  }

  /// Whether work at this position can still matter.
  [[nodiscard]] bool wants(Int position) const {
    return position < best_.load(std::memory_order_relaxed);
  }
  void abandon() { best_ = -1; }
  std::optional<Result> take() { return std::move(result_); }

 private:
  std::mutex mutex_;
  std::atomic<Int> best_{std::numeric_limits<Int>::max()};
  std::optional<Result> result_;
};

/// The result of the first of the tasks 0 to `count` - 1 that has one. A task is also given a way
/// to ask whether it is still wanted.
template <class Result, class Task>
std::optional<Result> firstOfTasks(Int threads, Int count, const Task& task) {
  FirstResult<Result> first;
  std::atomic<Int> next{0};
  const auto work = [&] {
    for (Int index = next++; index < count && first.wants(index); index = next++) {
      const std::function<bool()> wanted = [&] { return first.wants(index); };
      if (std::optional<Result> result = task(index, wanted))
        first.offer(index, std::move(*result));
    }
  };
  runOnThreads(std::min(threads, count), work, [&] { first.abandon(); });
  return first.take();
}

}  // namespace advocate

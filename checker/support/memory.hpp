// A limit on how much the program may grow.
#pragma once

#include <atomic>
#include <chrono>

#include "checker/rules/checked.hpp"

namespace advocate {

/// It measures the whole process, so it counts every engine, thread and library alike.
class MemoryLimit {
 public:
  /// Counts from what the program holds now.
  explicit MemoryLimit(Int megabytes);

  /// Once true, this stays true. It measures at most once a millisecond, and any thread may ask.
  bool isPassed();

 private:
  Int mostBytes_;
  std::atomic<std::chrono::steady_clock::time_point> nextLook_{};
  std::atomic<bool> passed_{false};
};

}  // namespace advocate

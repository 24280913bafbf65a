// Ending long work early: on a deadline, on Ctrl-C, or when it has taken too much memory.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <ctime>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "checker/support/memory.hpp"

namespace advocate {

enum class StopCause { time, interrupt, memory };

struct Stopped : std::exception {
  explicit Stopped(StopCause why) : cause(why) {}
  [[nodiscard]] const char* what() const noexcept override {
    switch (cause) {
      case StopCause::time: return "out of time";
      case StopCause::memory: return "out of memory";
      case StopCause::interrupt: break;
    }
    return "interrupted";
  }

  StopCause cause;
};

class Stop {
 public:
  using Clock = std::chrono::steady_clock;

  /// Never stops.
  Stop() = default;
  explicit Stop(const std::atomic<bool>& interrupted) : interrupted_(&interrupted) {}

  /// Stops as this does, and also after so many seconds from now.
  [[nodiscard]] Stop within(double seconds) const {
    constexpr double year = 365.0 * 24 * 3600;
    const std::chrono::duration<double> wait(std::min(seconds, year));
    Stop sooner = *this;
    sooner.deadline_ =
        std::min(deadline_, Clock::now() + std::chrono::duration_cast<Clock::duration>(wait));
    return sooner;
  }

  /// Likewise, in seconds of the program's processor time, which a busy machine does not use up.
  [[nodiscard]] Stop withinWork(double seconds) const {
    Stop sooner = *this;
    sooner.lastTick_ = std::clock() + static_cast<std::clock_t>(seconds * CLOCKS_PER_SEC);
    return sooner;
  }

  /// Stops as this does, but not for the processor time.
  [[nodiscard]] Stop withAnyWork() const {
    Stop later = *this;
    later.lastTick_.reset();
    return later;
  }

  /// Stops as this does, and also as soon as `wanted`, which must outlive the result, says no.
  [[nodiscard]] Stop unless(const std::function<bool()>& wanted) const {
    Stop sooner = *this;
    sooner.wanted_ = &wanted;
    return sooner;
  }

  /// Stops as this does, and also once the program has passed its memory limit from now on. What
  /// earlier work took, and has freed, is not held against this work.
  [[nodiscard]] Stop withinMemory() const {
    // A little is kept, since faulting it in again would cost a trivial claim most of its time.
    if (heldMemory() > memoryLimit() / 32) releaseFreedMemory();
    Stop sooner = *this;
    sooner.excesses_ = memoryExcesses();
    return sooner;
  }

  [[nodiscard]] std::optional<StopCause> cause() const {
    if (wanted_ != nullptr && !(*wanted_)()) return StopCause::interrupt;
    if (interrupted_ != nullptr && *interrupted_) return StopCause::interrupt;
    if (excesses_ && hasPassedMemoryLimit(*excesses_)) return StopCause::memory;
    if (Clock::now() >= deadline_) return StopCause::time;
    if (lastTick_ && std::clock() >= *lastTick_) return StopCause::time;
    return std::nullopt;
  }

  /// Throws `Stopped` if it is time to.
  void poll() const {
    if (const auto why = cause()) throw Stopped(*why);
  }

 private:
  const std::atomic<bool>* interrupted_ = nullptr;
  const std::function<bool()>* wanted_ = nullptr;
  Clock::time_point deadline_ = Clock::time_point::max();
  std::optional<std::clock_t> lastTick_;
  std::optional<Int> excesses_;
};

/// Polls a stop from a loop whose steps are too short to read the clock in each. It polls at the
/// first step, and belongs to one thread.
class Poller {
 public:
  explicit Poller(Stop stop = {}) : stop_(std::move(stop)) {}

  [[nodiscard]] const Stop& stop() const { return stop_; }

  /// A unit of work is about as much as handling one node of a term.
  void step(Int work = 1) {
    left_ -= work;
    if (left_ >= 0) return;
    stop_.poll();
    left_ = workBetweenPolls;
  }

 private:
  static constexpr Int workBetweenPolls = 1'024;

  Stop stop_;
  Int left_ = 0;
};

}  // namespace advocate

// Ending long work early, on a deadline or on Ctrl-C.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <optional>

namespace advocate {

enum class StopCause { time, interrupt };

struct Stopped : std::exception {
  explicit Stopped(StopCause why) : cause(why) {}
  [[nodiscard]] const char* what() const noexcept override {
    return cause == StopCause::time ? "out of time" : "interrupted";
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

  /// Stops as this does, and also as soon as `wanted`, which must outlive the result, says no.
  [[nodiscard]] Stop unless(const std::function<bool()>& wanted) const {
    Stop sooner = *this;
    sooner.wanted_ = &wanted;
    return sooner;
  }

  [[nodiscard]] std::optional<StopCause> cause() const {
    if (wanted_ != nullptr && !(*wanted_)()) return StopCause::interrupt;
    if (interrupted_ != nullptr && *interrupted_) return StopCause::interrupt;
    if (Clock::now() >= deadline_) return StopCause::time;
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
};

}  // namespace advocate

// The limits on an evaluation's time and stack. Time is counted in steps, so that a result does not
// depend on the machine.
#pragma once

#include "checker/interpreter/host.hpp"
#include "checker/language/workload.hpp"

namespace advocate::interpreter {

class Fuel {
 public:
  explicit Fuel(Host& host) : host_(host) {}

  [[nodiscard]] Int steps() const { return drawn_ - left_; }
  void spend(Int steps) {
    left_ -= steps;
    if (left_ < 0) draw();
  }
  /// As `spend`, where the host must not throw.
  void owe(Int steps) { left_ -= steps; }
  void refund(Int steps) { drawn_ -= steps; }

  /// The stack is measured from here, since the size of a call depends on the compiler.
  void markStack() {
    constexpr std::size_t halfOfThread = std::size_t{4} << 20U;
    stackLimit_ = static_cast<const char*>(__builtin_frame_address(0)) - halfOfThread;
  }
  [[nodiscard]] bool hasStack() const { return __builtin_frame_address(0) >= stackLimit_; }
  void checkStack(const char* complaint) const {
    if (!hasStack()) throw language::TooLarge({}, complaint);
  }

 private:
  [[gnu::noinline]] void draw() {
    constexpr Int batch = 4'096;
    const Int steps = batch - std::exchange(left_, batch);
    drawn_ += steps;
    host_.spend(steps);
  }

  Host& host_;
  Int left_ = 0;
  Int drawn_ = 0;
  const char* stackLimit_ = nullptr;
};

}  // namespace advocate::interpreter

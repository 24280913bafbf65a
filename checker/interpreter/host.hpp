// What the interpreter asks of its user, how it pays for its work, and what it says when it has no
// answer.
#pragma once

#include "checker/language/builtin.hpp"
#include "checker/language/workload.hpp"

namespace advocate::interpreter {

/// Why something was unknown.
struct Doubt {
  enum class Cause {
    quantifier,  ///< No value that was tried settles it, and there are others.
    limit,       ///< `detail` says which.
    overflow,
  };
  Cause cause = Cause::quantifier;
  const language::Term* at = nullptr;
  std::string detail;
};

/// Thrown when the region has nothing within the scope.
struct OutOfScope {};

/// A split of the outermost variables, with both halves in the scope.
struct Fork {
  Int lower;  ///< About how much of the scope lies in each half.
  Int upper;
  bool lowerIsSimpler;
  Int depth;  ///< How many forks lead to it.
};

/// Each of its functions may throw, to end the evaluation.
class Host {
 public:
  virtual ~Host() = default;

  /// Called with each batch of steps, before it is taken.
  virtual void spend(Int steps) = 0;
  /// Whether to take the lower half first.
  virtual bool choose(const Fork& fork) { return fork.lowerIsSimpler; }
  /// For built-in names: how many moves make so many rounds, and the play that begins with these.
  [[nodiscard]] virtual Int movesIn(Int rounds) const = 0;
  [[nodiscard]] virtual std::unique_ptr<language::Play> play(const language::Value& moves,
                                                             Int rounds) const = 0;
};

/// The limits on an evaluation's time and stack. Time is counted in steps, so that a result does
/// not depend on the machine.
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

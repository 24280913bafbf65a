// What the interpreter asks of its user, and what it says when it has no answer.
#pragma once

#include "checker/language/builtin.hpp"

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

}  // namespace advocate::interpreter

// σ_n, Definition 3 of "Sneaky Angel and Devil Game". The conditions are templates, so that solver
// encodings run the same lines over symbolic numbers.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "checker/rules/rules.hpp"

namespace advocate {
namespace sigma {

/// How many deletions stage one has: ⌈n/2⌉, or one fewer by the definition's inequalities.
/// It is -1 for n = 0 under `literal`, which acts as 0.
template <class Number>
Number stageOneLength(const Number& n, Stages stages) {
  return n / 2 + n % 2 - (stages == Stages::literal ? 1 : 0);
}

/// A new pick is more than this far from every earlier one.
constexpr Int clearance(bool stageOne) { return stageOne ? 1 : 0; }

/// Whether the right side is light, when the Angel is seen at `x` and the `count` picks of stage
/// one add up to `sum`. With no picks the left side is light.
template <class Number>
auto rightIsLight(const Number& x, const Number& sum, const Number& count) {
  return x * count > sum;
}

constexpr Int ifThenElse(bool condition, Int a, Int b) { return condition ? a : b; }

/// The columns by preference, as offsets from the Angel's: 0, then 1 to each side, and so on.
template <class Number>
constexpr Number preferredOffset(const Number& rank, bool tiesGoRight) {
  const Number distance = (rank + 1) / 2;
  return ifThenElse(rank % 2 == (tiesGoRight ? 1 : 0), distance, -distance);
}

/// After `count` picks, one of this many preferred columns is open: a pick closes at most three.
constexpr Int ranksNeeded(Int count) { return 3 * count + 1; }

}  // namespace sigma

/// One run of σ_n. It is told the Angel's last seen column, and nothing else.
class Sigma {
 public:
  Sigma(Int n, Stages stages) : stageOneLength_(sigma::stageOneLength(n, stages)) {}

  /// Makes the next deletion, and returns its column.
  Int pick(Int x);

  [[nodiscard]] const std::vector<Int>& picks() const { return picks_; }
  [[nodiscard]] bool deleted(Int column) const { return deleted_.contains(column); }
  /// Whether the next deletion belongs to stage one.
  [[nodiscard]] bool inStageOne() const { return std::ssize(picks_) < stageOneLength_; }
  /// False until stage two begins.
  [[nodiscard]] bool rightIsLight() const { return rightIsLight_; }

 private:
  Int stageOneLength_;
  bool rightIsLight_ = false;
  Int lastSeen_ = 0;
  Int lastDistance_ = 0;  ///< From `lastSeen_` to the pick that answered it, within this stage.
  std::vector<Int> picks_;
  std::set<Int> deleted_;
};

/// The deletions that answer these columns, one each: Lean's `sigma n x k` for every k.
std::vector<Int> sigmaPicks(Int n, Stages stages, std::span<const Int> columns);

}  // namespace advocate

// What a check can say about a claim.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "checker/engines/engine.hpp"

namespace advocate::engines {

/// Values that the evaluator has confirmed, with a play of just the rounds that they need.
struct Example {
  Assignment values;
  Int rounds = 0;
  Int foundAt = 0;  ///< The bound of the check that found them.
};

struct Proved {
  std::optional<Example> witness;  ///< Of a statement `∃ …` or `¬ ∀ …`.
};
struct Holds {};
struct Refuted {
  Example counterexample;
};
struct Vacuous {};
struct Undecided {
  Reason reason;
  std::string detail;
};
struct Partial {
  bool met;  ///< Something in this shard meets the hypotheses.
};

using Verdict =
    std::variant<Proved, Holds, Refuted, Vacuous, Undecided, Partial, claims::Unsupported>;

struct Finding {
  Verdict verdict;
  std::string engine;
  std::optional<Int> rounds;  ///< The bound that was completed, or what the example needs.
  Caps caps;

  /// The counterexample or the witness, if there is one.
  [[nodiscard]] const Example* example() const {
    if (const auto* refuted = std::get_if<Refuted>(&verdict)) return &refuted->counterexample;
    const auto* proved = std::get_if<Proved>(&verdict);
    return proved != nullptr && proved->witness ? &*proved->witness : nullptr;
  }
};

inline std::string_view nameOf(const Verdict& verdict) {
  return std::array{
      "proved", "holds", "refuted", "vacuous", "undecided", "partial", "unsupported"}[verdict
                                                                                          .index()];
}

constexpr std::string_view nameOf(Reason reason) {
  return std::array{
      "time",   "interrupt",         "memory", "overflow",
      "solver", "random plays only", "limit",  "no witness"}[static_cast<std::size_t>(reason)];
}

}  // namespace advocate::engines

// What a check can say about a claim.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "checker/engines/engine.hpp"
#include "checker/language/workload.hpp"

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
  std::optional<Example> counterexample;  ///< None if a statement `∃ …` or `¬ ∀ …` has no witness.
};
inline constexpr std::string_view noWitness = "no witness exists, within any bound";
struct Vacuous {};
struct Undecided {
  Reason reason;
  std::string detail;
};
/// What is known of some or all of the plays within a bound, where none gave an example.
struct Partial {
  bool met = false;        ///< Something among them meets the hypotheses.
  bool exhausted = false;  ///< No instance lies past the bound or past a cap.
};

using Verdict =
    std::variant<Proved, Holds, Refuted, Vacuous, Undecided, Partial, claims::Unsupported>;

/// The verdict once all the plays are covered. `negated` is that of the `Claim`.
inline Verdict verdictWithoutExample(bool negated, Partial covered) {
  if (negated && covered.exhausted) return Refuted();
  if (negated) return Undecided{Reason::witness, "no witness was found within the bound"};
  if (!covered.met) return Vacuous();
  return covered.exhausted ? Verdict(Proved()) : Holds();
}

inline Verdict verdictWithExample(bool negated, Example example) {
  return negated ? Verdict(Proved{std::move(example)}) : Refuted{std::move(example)};
}

/// The verdict on a claim of which nothing could be checked within the limits.
inline Verdict verdictPastLimit(const claims::TooLarge& excess) {
  if (dynamic_cast<const claims::TooManyParts*>(&excess) == nullptr) return excess;
  return Undecided{Reason::limit, excess.what()};
}

struct Finding {
  Verdict verdict;
  std::string engine;
  std::optional<Int> rounds;  ///< The bound that was completed, or what the example needs.
  /// Beside an example, these are the caps under which none was found in fewer rounds.
  Caps caps;

  /// The counterexample or the witness, if there is one.
  [[nodiscard]] const Example* example() const {
    const auto* refuted = std::get_if<Refuted>(&verdict);
    if (refuted != nullptr && refuted->counterexample) return &*refuted->counterexample;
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

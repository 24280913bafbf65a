// What a check can say about a claim.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "checker/engines/instances.hpp"
#include "checker/engines/proof.hpp"
#include "checker/language/theorem.hpp"
#include "checker/rules/trace.hpp"

namespace advocate::engines {

enum class Reason {
  time,
  interrupt,
  memory,
  overflow,
  solver,
  random,
  limit,
  witness,
  missingParts,
  quantifier,
  unconfirmed
};

Reason reasonFor(StopCause cause);

inline constexpr auto reasonNames =
    std::to_array<std::pair<Reason, std::string_view>>({{Reason::time, "time"},
                                                        {Reason::interrupt, "interrupt"},
                                                        {Reason::memory, "memory"},
                                                        {Reason::overflow, "overflow"},
                                                        {Reason::solver, "solver"},
                                                        {Reason::random, "random plays only"},
                                                        {Reason::limit, "limit"},
                                                        {Reason::witness, "no witness"},
                                                        {Reason::missingParts, "missing parts"},
                                                        {Reason::quantifier, "quantifier"},
                                                        {Reason::unconfirmed, "unconfirmed"}});

/// An engine has no answer.
struct GaveUp : std::runtime_error {
  GaveUp(Reason why, const std::string& detail) : std::runtime_error(detail), reason(why) {}

  Reason reason;
};

/// Values that the evaluator has confirmed, with a play of just the rounds that they need.
struct Example {
  Assignment values;
  Int rounds = 0;
  Int foundAt = 0;  ///< The bound of the check that found them.
  std::optional<Trace>
      game;  ///< If they were taken from one that is no play of the claim's player.
};

struct Proved {
  std::optional<Example> witness;  ///< For a statement `∃ …` or `¬ ∀ …`.
  std::optional<Proof> proof;      ///< None if every case was covered, or there is a witness.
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
  bool hasCandidate = false;  ///< The engine came by values that may refute it, and could not tell.
};
/// What is known of some or all of the plays within a bound, where none gave an example.
struct Partial {
  bool met = false;        ///< Something among them meets the hypotheses.
  bool exhausted = false;  ///< No instance lies past the bound or past a cap.
};

using Verdict = std::variant<Proved, Holds, Refuted, Vacuous, Undecided, Partial, Unsupported>;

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

/// Why some work ended without a result.
struct Failure {
  enum class Cause { stopped, gaveUp, tooLarge, unsupported };
  Cause cause;
  Verdict verdict;  ///< If nothing else is known.
  std::string detail;
};

/// Runs the work. This is where the exceptions of lowering, solving and evaluation become verdicts.
std::optional<Failure> attempt(const std::function<void()>& work);

/// The names of those from this source that the proof uses, if there is one.
std::vector<std::string> lemmasUsed(const std::optional<Proof>& proof, Lemma::Source source);
std::vector<Lemma> invariantsFound(const std::optional<Proof>& proof);

enum class Standing { clean, open, refuted };
Standing standingOf(const Verdict& verdict);

/// Whether time, memory or an interrupt ended the check, so that another run might get further. So
/// does an example that Lean has not accepted, which is no more of a pass.
bool wasCutShort(const Verdict& verdict);

struct Finding {
  Verdict verdict;
  std::string engine;
  std::optional<Int> rounds;  ///< The bound that was completed, or what the example needs.
  /// Beside an example, these are the caps under which none was found in fewer rounds.
  Caps caps;
  /// For `enumerate`: the regions of values that it ran, and those shown to meet the hypotheses.
  std::optional<std::pair<Int, Int>> counts;
  std::string
      neverMet;     ///< For `vacuous`: a hypothesis that fails whenever those before it are met.
  std::string bug;  ///< The verdict of another engine that this one contradicts.
  std::optional<FailedStep> step;  ///< Why `--prove` has left the claim to a bounded check.
  language::ChosenTypes types;

  template <class Which>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Which>(verdict);
  }
  /// Whether the statement is known to be true or to be false.
  [[nodiscard]] bool isSettled() const { return is<Proved>() || is<Refuted>(); }

  /// The counterexample or the witness, if there is one.
  [[nodiscard]] const Example* example() const {
    const auto* refuted = std::get_if<Refuted>(&verdict);
    if (refuted != nullptr && refuted->counterexample) return &*refuted->counterexample;
    const auto* proved = std::get_if<Proved>(&verdict);
    return proved != nullptr && proved->witness ? &*proved->witness : nullptr;
  }
};

/// Makes it a finding about a statement with type variables, which no choice of types can prove.
void limitToTypes(Finding& finding, language::ChosenTypes types);

/// The text that follows a verdict's name, with such as ` for K = Nat` in front.
std::string withTypes(const language::ChosenTypes& types, const std::string& scope);

/// The line that calls this finding our fault.
std::string bugIn(const Finding& finding);

inline std::string_view nameOf(const Verdict& verdict) {
  constexpr std::array names{"proved",    "holds",   "refuted",    "vacuous",
                             "undecided", "partial", "unsupported"};
  return names[verdict.index()];
}

inline std::string_view nameOf(Reason reason) {
  return std::ranges::find(reasonNames, reason, &std::pair<Reason, std::string_view>::first)
      ->second;
}

}  // namespace advocate::engines

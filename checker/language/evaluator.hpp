// The value of a term, by the concrete rules. Every counterexample goes through this, so it shares
// no code with the circuits by which the engines found it.
#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <vector>

#include "checker/language/builtin.hpp"
#include "checker/support/stop.hpp"

namespace advocate::language {

/// A term looks past the end of the play.
struct BeyondPlay : std::runtime_error {
  BeyondPlay() : std::runtime_error("the term needs more rounds than the play has") {}
};

using Values = std::vector<Value>;
using Bindings = std::vector<std::pair<const Variable*, Value>>;

/// No evaluation settles a quantifier over infinitely many values, so the evaluator has to be told
/// its truth and the rounds that it needs. It tests the answer on likely values.
using Oracle =
    std::function<std::pair<bool, Int>(const Term&, const Bindings&, const Helper* within)>;

/// The value of an operation on data, such as `+` or `::`.
Value operate(const Term& term, Values args);

/// The values of a type that have only these numbers, and lists of at most one entry.
Values valuesMadeOf(const std::set<Int>& numbers, const Type& type);

/// Its functions throw `Overflow`, `BeyondPlay`, `Stopped`, and `Unsupported` past a limit or for a
/// quantifier that they cannot decide exactly.
class Evaluator {
 public:
  Evaluator(Play& play, const Stop& stop, Oracle oracle)
      : play_(play), poller_(stop), oracle_(std::move(oracle)) {}

  void bind(const Variable& variable, Value value) {
    requireSmall(value);
    bindings_.emplace_back(&variable, isPlayer(variable.type) ? Value() : std::move(value));
  }

  Value evaluate(const Term& term);
  bool isTrue(const Term& term) { return evaluate(term).number != 0; }
  /// Nothing, if the term has an unbound variable or cannot be evaluated.
  std::optional<Value> valueIfAny(const Term& term);

  /// Binds the variables of the first pattern that fits, and returns its branch.
  const Term& enterMatch(const Term& match);
  /// A value that makes the body of a ∀ false or that of an ∃ true, if its range is finite.
  std::optional<Value> decidingValue(const Term& quantifier);
  /// That range. Only the values that meet the guards count.
  std::optional<Values> valuesOf(const Term& quantifier, std::vector<TermPtr>& guards);
  /// Values for a quantifier's variable, made of numbers near 0, near those in sight, and far off.
  Values likelyValues(const Term& quantifier);

  /// The rounds that the terms evaluated so far need.
  [[nodiscard]] Int needs() const { return needs_; }

 private:
  Value evaluateNode(const Term& term);
  Value call(const Helper& helper, Values args);
  Value apply(const Term& term, const Values& args);
  bool fits(const Pattern& pattern, const Value& subject);
  void need(Int rounds);

  // quantifiers.cpp
  bool quantify(const Term& term);
  bool decides(const Term& quantifier, const std::vector<TermPtr>& guards, const Value& value);
  void lookForOverlookedValue(const Term& quantifier);

  Play& play_;
  Poller poller_;
  Oracle oracle_;
  Bindings bindings_;
  const Helper* helper_ = nullptr;
  std::map<std::pair<const Helper*, Values>, Value> calls_;
  Int partsRemembered_ = 0;
  Int partsHeld_ = 0;
  Int needs_ = 0;
  int depth_ = 0;
  bool isTrial_ = false;  ///< This one tries likely values for another.
  Int trialStepsLeft_ = 10'000;
};

}  // namespace advocate::language

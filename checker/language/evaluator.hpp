// The value of a term, by the concrete rules. Every counterexample goes through this.
#pragma once

#include <map>
#include <stdexcept>
#include <vector>

#include "checker/language/play.hpp"

namespace advocate::claims {

/// A term looks past the end of the play.
struct BeyondPlay : std::runtime_error {
  BeyondPlay() : std::runtime_error("the term needs more rounds than the play has") {}
};

/// Its functions throw `Overflow`, `BeyondPlay`, `Stopped`, and `Unsupported` past a limit or for a
/// quantifier that they cannot decide exactly.
class Evaluator {
 public:
  explicit Evaluator(Play& play, const Stop& stop = {}) : play_(play), poller_(stop) {}

  void bind(const Variable& variable, Value value);
  void bind(const Claim& claim, const Assignment& values);

  [[nodiscard]] bool knows(const Variable& variable) const {
    return std::ranges::any_of(bindings_,
                               [&](const auto& binding) { return binding.first == &variable; });
  }

  Value evaluate(const Term& term);
  bool isTrue(const Term& term) { return evaluate(term).number != 0; }

  /// Binds the variables of the first pattern that fits, and returns its branch.
  const Term& enterMatch(const Term& match);
  /// A value that makes the body of a ∀ false or that of an ∃ true, if its range is finite.
  std::optional<Value> decidingValue(const Term& quantifier);
  /// That range. Only the values that meet the guards count.
  std::optional<std::vector<Value>> valuesOf(const Term& quantifier, std::vector<TermPtr>& guards);

  /// The rounds that the terms evaluated so far need.
  [[nodiscard]] Int needs() const { return needs_; }

 private:
  using Args = std::vector<Value>;

  Value evaluateNode(const Term& term);
  Value call(const Term& term, const Helper& helper);
  bool fits(const Pattern& pattern, const Value& subject);
  bool quantify(const Term& term);
  bool decides(const Term& quantifier, const std::vector<TermPtr>& guards, const Value& value);
  bool solveQuantifier(const Term& term);
  void need(Int rounds);

  // evaluate_names.cpp
  static Value applyData(const Term& term, Args args);
  Value applyWallName(const Term& term, const Args& args);
  Value applyPathName(const Term& term, const Args& args);

  Play& play_;
  Poller poller_;
  std::vector<std::pair<const Variable*, Value>> bindings_;
  const Helper* helper_ = nullptr;
  std::map<std::pair<const Helper*, Args>, Value> calls_;
  Int partsRemembered_ = 0;
  Int partsHeld_ = 0;
  Int needs_ = 0;
  int depth_ = 0;
};

/// The value of a closed term.
Value evaluate(const Term& term, const Rules& rules, const Stop& stop = {});

struct Evaluation {
  bool hypotheses = false;  ///< All are true.
  bool conclusion = false;
  Int rounds = 0;  ///< What the instance needs.

  [[nodiscard]] bool refutes() const { return hypotheses && !conclusion; }
};

Evaluation evaluate(const Claim& claim, const Rules& rules, const Assignment& values,
                    const Stop& stop = {});

}  // namespace advocate::claims

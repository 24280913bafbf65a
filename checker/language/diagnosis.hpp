// Why a conclusion is false on given values, in terms that a person can check by hand.
#pragma once

#include <string>
#include <vector>

#include "checker/language/evaluator.hpp"

namespace advocate::language {

struct ShownValue {
  std::string term;
  Value value;
  Type type;
};

/// A part of the conclusion that has no logic left in it.
struct Clause {
  std::string text;
  bool truth = false;
  /// Of inner variables, of its sides, and of the play inside them.
  std::vector<ShownValue> values;
};

/// Told of each built-in name and each `∈` or `∉` within a clause, with its arguments.
using Observer = std::function<void(const Term&, const Values&)>;

/// The clauses that together give the proposition its truth value.
std::vector<Clause> diagnose(const Term& proposition, Evaluator& evaluator,
                             const Observer& observe);

}  // namespace advocate::language

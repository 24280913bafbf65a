// Why a conclusion is false on given values, in terms that a person can check by hand.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/claims/claim.hpp"
#include "checker/rules/trace.hpp"

namespace advocate::claims {

struct ShownValue {
  std::string term;
  Value value;
  Type type;
};

/// A part of the conclusion that has no logic left in it.
struct Clause {
  std::string text;
  bool truth = false;
  std::vector<ShownValue>
      values;  ///< Of inner variables, of its sides, and of the play inside them.
};

struct Diagnosis {
  std::vector<Clause> clauses;  ///< Together they make the conclusion false.
  // What the clauses look at.
  std::vector<Int> walls;
  std::vector<Int> moves;
  std::vector<Point> squares;

  std::optional<Int> n;        ///< The index of the first σ that the claim mentions.
  std::vector<Int> picks;      ///< Its deletions.
  std::optional<Trace> trace;  ///< If the values form a legal game.
};

/// The values must refute the claim. A `Nat` variable called `s` is taken for the game's
/// sneakiness.
Diagnosis diagnose(const Claim& claim, const Rules& rules, const Assignment& values);

}  // namespace advocate::claims

// Why a conclusion is false on given values, in terms that a person can check by hand.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/language/claim.hpp"
#include "checker/rules/trace.hpp"
#include "checker/support/stop.hpp"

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

/// The values must refute the claim. The game's sneakiness is `t - k` for the claim's first
/// `Deleted n x k (x t)`, where she lands after k deletions, and otherwise 0. If `stop` fires,
/// there are no clauses.
Diagnosis diagnose(const Claim& claim, const Rules& rules, const Assignment& values,
                   const Stop& stop);

}  // namespace advocate::claims

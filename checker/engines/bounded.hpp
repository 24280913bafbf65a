// Engines that look for a play and values within a bound. Deepening, vacuity and the replay of what
// they find are the same for all of them.
#pragma once

#include "checker/engines/engine.hpp"

namespace advocate::engines {

struct Goal {
  Node condition;
  const Instance* instance;
};

struct Query {
  const Claim& claim;
  const Rules& rules;
  const Circuit& circuit;
  Int rounds;
  std::vector<Assumption> assumptions;
  std::vector<Goal> goals;
  bool forCounterexample;  ///< Otherwise the question is whether the hypotheses can be met.
  Effort effort;
  Stop stop;
};

class BoundedEngine : public Engine {
 public:
  std::optional<Finding> decide(const Claim& claim, const Request& request, const Turn& turn) final;

  /// Whether finding nothing shows that there is nothing.
  [[nodiscard]] virtual bool isExhaustive() const { return true; }
  /// Whether the engine needs a value for every `Nat` variable.
  [[nodiscard]] virtual bool isExplicit() const { return true; }
  /// Whether the engine is likely to be quick on this query, where there is another to turn to.
  [[nodiscard]] virtual bool suits(const Query& /*query*/) const { return true; }

  /// Values for the claim's variables that make a goal true, with a play of `query.rounds`. They do
  /// not depend on `effort.jobs`. Throws `GaveUp`, `Stopped`, `Overflow` and `Unsupported`.
  virtual std::optional<Assignment> find(const Query& query) = 0;
};

}  // namespace advocate::engines

// Engines that look for a play and values within a bound. Deepening, vacuity and the replay of what
// they find are the same for all of them.
#pragma once

#include "checker/engines/request.hpp"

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

class BoundedEngine {
 public:
  /// Works until there is a finding or the turn is over, and a later turn goes on from the last
  /// bound that was completed. On a play, a limit on work ends a turn only between bounds. An
  /// example is replayed and shrunk even past the turn. Nothing, if the engine declines. Every way
  /// to fail is a verdict, except that a query cannot be saved.
  using Turns = std::function<std::optional<Finding>(const Stop& turn)>;

  virtual ~BoundedEngine() = default;

  /// The claim and the request must outlive the turns, each of which must end when `stop` does.
  /// `mayDecline` says that another engine is still to come.
  Turns begin(const Claim& claim, const Request& request, const Stop& stop,
              bool mayDecline = false);

  [[nodiscard]] virtual std::string_view name() const = 0;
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

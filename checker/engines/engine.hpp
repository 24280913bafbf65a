// What every engine does: look for a play and values that make one of some circuits true.
#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>

#include "checker/engines/instances.hpp"

namespace advocate::engines {

/// Raise this whenever an engine changes how it cuts a query into shards, or which bounds a check
/// passes through, so that parts from before and after are never merged.
inline constexpr int partitionVersion = 2;

inline constexpr Int maxShards = 100'000;

/// One of `count` disjoint parts of every query, from 0.
struct Shard {
  Int index = 0;
  Int count = 1;
  bool requested = false;  ///< Even the only part of a sharded check is `partial`.

  [[nodiscard]] bool owns(Int item) const { return item % count == index; }
};

struct Goal {
  Node condition;
  const Instance* instance;
};

/// What is the same for all the queries about a claim.
struct Effort {
  Int jobs = 1;
  Shard shard;
  bool pruning = true;
  std::uint64_t seed = 0;
};

struct Query {
  const Claim& claim;
  const Rules& rules;
  const Circuit& circuit;
  Int rounds;
  std::vector<Int> nice;
  std::vector<Goal> goals;
  bool forCounterexample;  ///< Otherwise the question is whether the hypotheses can be met.
  Effort effort;
  Stop stop;
};

enum class Reason { time, interrupt, memory, overflow, solver, random, limit, witness };

constexpr Reason reasonFor(StopCause cause) {
  switch (cause) {
    case StopCause::time: return Reason::time;
    case StopCause::memory: return Reason::memory;
    case StopCause::interrupt: break;
  }
  return Reason::interrupt;
}

/// An engine has no answer.
struct GaveUp : std::runtime_error {
  GaveUp(Reason why, const std::string& detail) : std::runtime_error(detail), reason(why) {}

  Reason reason;
};

class Engine {
 public:
  virtual ~Engine() = default;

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

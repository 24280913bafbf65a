// What the user has asked of a check.
#pragma once

#include <functional>

#include "checker/engines/verdict.hpp"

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

/// What is the same for all the queries about a claim.
struct Effort {
  Int jobs = 1;
  Shard shard;
  bool pruning = true;
  std::uint64_t seed = 0;
  std::string
      savePrefix;  ///< Unless empty, each solver query is saved under a path that starts so.
};

struct Request {
  Rules rules;
  std::optional<Int> rounds;
  Effort effort;
  /// Told of each bound as it is begun.
  std::function<void(std::string_view engine, Int rounds)> progress;
  std::string engine = "auto";
  bool prove = false;
  bool probes = false;
  std::optional<double> timeout;
  bool plans = false;  ///< A proof must say which instances it needs, so that Lean can follow it.
  /// How long Z3 may look for the proof of one claim, once the invariants are checked.
  double proofSeconds = 10;
};

}  // namespace advocate::engines

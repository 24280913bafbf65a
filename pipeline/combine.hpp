// One verdict from those of a check's shards.
#pragma once

#include "checker/engines/verdict.hpp"

namespace advocate::pipeline {

struct ShardFinding {
  Int part;  ///< From 1. A part may have been run more than once.
  engines::Finding finding;
};

struct Combination {
  std::size_t basis = 0;  ///< The shard whose engine, bound, caps and example are reported.
  std::optional<engines::Verdict> verdict;  ///< None if that shard settles the claim alone.
  std::vector<Int> missing;                 ///< The parts without which there is no verdict.
  /// Of all its engine's parts. `enumerate` learns only within a part which limits leave values
  /// out.
  engines::Caps caps;
  std::optional<std::pair<Int, Int>> counts;
};

/// For a check of `count` parts. `negated` is that of the `Claim`.
Combination combine(std::span<const ShardFinding> shards, Int count, bool negated);

}  // namespace advocate::pipeline

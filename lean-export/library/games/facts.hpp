// One game as a Lean theorem: stated in full if it is short, and over tables if it is long.
#pragma once

#include <span>
#include <string>

#include "traces/recorded.hpp"

namespace advocate::lean {

struct Fact {
  std::string statement;  ///< Over several lines, each indented.
  std::string proof;
  std::string preparation;  ///< Declarations that belong in the namespace `Namespaces::tables`.
};

/// The namespaces that a theorem speaks of. Under what-if rules they hold copies of the rules.
struct Namespaces {
  std::string definitions;  ///< A prefix with its dot, or nothing for the games' own names.
  std::string lemmas;
  std::string tables;
};

Fact shortWallFact(const Trace& trace);
Fact longWallFact(const Trace& trace, const Namespaces& names);
Fact singleStepsFact(std::span<const SingleStep> steps, const Namespaces& names);

/// This needs nothing of the definitions but that the kernel can run them.
Fact shortSneakyFact(const Trace& trace, const Namespaces& names);
/// This rests on how our own modules are written.
Fact longSneakyFact(const Trace& trace, const Namespaces& names);

/// The Devil of a sneaky game, applied to his rules: `sigmaHat 5 3`.
std::string sneakyDevil(Game game, const Rules& rules);

/// What he sees of each of these squares: its column, or in the free game all of it.
std::vector<std::string> seenOf(Game game, std::span<const Point> squares);

/// The function whose first values are these.
std::string pathThrough(Game game, const std::string& seen);

/// A deletion, as his Lean definition gives it.
std::string deletionOf(Game game, const Burn& burn);

/// A run of σ_n that lies behind the Devil's moves in a sneaky game.
struct SigmaRun {
  Side side = Side::north;  ///< The side that it guards.
  std::vector<Int> turns;   ///< Indices into `Trace::burns`.
  std::vector<Int> columns;
  std::vector<Int> picks;
};

/// One run, except in the free game. They are computed from the Angel's squares alone.
std::vector<SigmaRun> sigmaRunsOf(const Trace& trace);

}  // namespace advocate::lean

// One play, worked out by the C++ rules, for claims to be evaluated on.
#pragma once

#include <map>
#include <vector>

#include "checker/circuit/solver.hpp"
#include "checker/language/claim.hpp"
#include "checker/rules/trace.hpp"

namespace advocate::claims {

/// The value of one of a wall's four atoms.
constexpr Int wallAtom(Gate gate, Wall wall) {
  if (gate == Gate::wallX) return wall.square.x;
  if (gate == Gate::wallY) return wall.square.y;
  return (gate == Gate::wallVertical ? isVertical(wall.side) : isNegative(wall.side)) ? 1 : 0;
}

class Play : public World {
 public:
  /// No Devil and no path.
  explicit Play(const Rules& rules);
  Play(const Rules& rules, std::span<const Burn> burns);
  Play(const Rules& rules, std::vector<Int> columns);

  /// The play of the Devil or the path among a claim's values.
  static Play of(const Rules& rules, const Claim& claim, const Assignment& values);

  [[nodiscard]] const Rules& rules() const { return trace_.rules; }
  [[nodiscard]] Int rounds() const;
  [[nodiscard]] const Trace& wallGame() const { return trace_; }
  [[nodiscard]] const std::vector<Int>& columns() const { return columns_; }
  /// Whether the columns meet `Columns`.
  [[nodiscard]] bool isLegalPath() const;
  /// The deletions of σ_n, one for each round.
  const std::vector<Int>& picks(Int n, Stages stages);
  /// The Devil or the path.
  [[nodiscard]] Value value() const;

  Interval atom(const Cell& cell, Interval a, Interval b, Interval c) override;

 private:
  Interval pathAtom(Gate gate, Int stageOne, Int k, Interval column);

  Trace trace_;
  std::map<Point, Int> firstBurned_;  ///< The round, from 1.
  std::vector<Int> columns_;
  std::map<std::pair<Int, Stages>, std::vector<Int>> picks_;
};

}  // namespace advocate::claims

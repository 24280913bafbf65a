#include "smt/confine.hpp"

#include "checker/circuit/solver.hpp"

namespace advocate::smt {
namespace {

constexpr Int widestRadius = 64;

// The range outside which the goal is false, or else all of the variable's own.
Interval confined(circuit::Solver& goal, circuit::World& world, Node variable, Interval range) {
  const auto excluded = [&](Interval part) {
    const Interval values = meet(range, part);
    return values.isEmpty() || goal.estimate(world, {{variable, values}}).isFalse();
  };
  for (Int radius = 1; radius <= widestRadius; radius += (radius + 1) / 2) {
    if (excluded({-Interval::infinity, -radius - 1}) && excluded(Interval::atLeast(radius + 1))) {
      const Interval inside = meet(range, {-radius, radius});
      return inside.isEmpty() ? Interval::of(range.value()) : inside;
    }
  }
  return range;
}

}  // namespace

std::map<Node, Interval> confinedVariables(const Circuit& circuit, std::span<const Node> goals,
                                           const Stop& stop) {
  std::map<Node, Interval> ranges;
  circuit::World world;
  for (const Node goal : goals) {
    stop.poll();
    circuit::Solver solver(circuit, goal);
    for (const Node variable : solver.variables()) {
      if (circuit[variable].boolean) continue;
      const Interval range = confined(solver, world, variable, circuit.range(variable));
      Interval& all = ranges.try_emplace(variable, range).first->second;
      all = hull(all, range);
    }
  }
  std::erase_if(ranges, [](const auto& entry) {
    return entry.second.high - entry.second.low > language::Wide{2} * widestRadius ||
           !entry.second.isFinite();
  });
  return ranges;
}

}  // namespace advocate::smt

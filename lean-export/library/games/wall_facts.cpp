#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/rules/wall_game.hpp"
#include "lean-export/library/games/facts.hpp"
#include "lean-export/library/games/pieces.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

Fact shortWallFact(const Trace& trace) {
  return {
      fmt::format(R"(    let burns : List (Option Point) :=
      {}
    let D : DevilStrategy := {}
    wallHistory burns = {} ∧
    (List.range {}).map (wallTrace D) =
      {} ∧
    (play wallAngel D {}).visited =
      {})",
                  listOf(literals(trace.burns), 7), scriptOf("burns"), literal(trace.walls.back()),
                  trace.walls.size(), listOf(literals(trace.walls), 7), trace.burns.size(),
                  listOf(literals(trace.angel), 7)),
      "Advocate.short_game (by decide +kernel)"};
}

Fact longWallFact(const Trace& trace, const Namespaces& names) {
  const Int rounds = std::ssize(trace.angel) - 1;
  std::map<Point, Int> firstBurns;
  for (Int i = 0; const Burn& burn : trace.burns) {
    if (burn && !inLeftHalf(*burn)) firstBurns.emplace(*burn, i);
    ++i;
  }
  Pieces pieces;
  pieces.table("burn", trace.burns);
  pieces.table("wall", trace.walls);
  pieces.table("angel", trace.angel);
  pieces.index("firstBurn", firstBurns);
  pieces.check("right", fmt::format("(Record.rightAt ⟨{}, burn, wall, angel, firstBurn⟩)", rounds),
               std::max(trace.rules.burns, trace.rules.steps) * rounds + 1);
  if (!names.definitions.empty()) {
    return {fmt::format(R"(    (∀ i ≤ {2} * {3}, {0}walk {1}.burn i = {1}.wall i) ∧
    ∀ r ≤ {3}, {0}outside ({0}walk {1}.burn ({2} * r)) = {1}.angel r)",
                        names.definitions, names.tables, trace.rules.steps, rounds),
            fmt::format("{}.Record.walks {}.right (by decide +kernel) (by decide +kernel)",
                        names.lemmas, names.tables),
            pieces.text()};
  }
  return {fmt::format(R"(    let D : DevilStrategy := fun h => {0}.burn (h.length - 1)
    wallHistory ((List.range {1}).map {0}.burn) = {0}.wall (2 * {1}) ∧
    (∀ i ≤ 2 * {1}, wallTrace D i = {0}.wall i) ∧
    (play wallAngel D {1}).visited = (List.range ({1} + 1)).map {0}.angel)",
                      names.tables, rounds),
          fmt::format("Advocate.long_game {}.right (by decide +kernel)", names.tables),
          pieces.text()};
}

Fact singleStepsFact(std::span<const SingleStep> steps, const Namespaces& names) {
  const bool whatIf = !names.definitions.empty();
  const std::string next = whatIf ? names.definitions + "next" : "nextWall";
  const std::string previous = whatIf ? names.definitions + "previous" : "previousWall";
  std::vector<std::string> clauses;
  for (const SingleStep& step : steps) {
    const std::string occupied =
        whatIf ? fmt::format("(List.contains {})", listOf(literals(step.occupied)))
               : setOf(step.occupied);
    clauses.push_back(fmt::format("    ({0} {2} {3} =\n      {4} ∧\n     {1} {2} {3} =\n      {5})",
                                  next, previous, occupied, literal(step.wall), literal(step.next),
                                  literal(step.previous)));
  }
  const std::string both =
      fmt::format("{} (by decide +kernel)", whatIf ? "id" : "Advocate.single_step");
  std::string proof;
  for (std::size_t i = 1; i < steps.size(); ++i)
    proof += fmt::format("And.intro ({}) <|\n  ", both);
  return {fmt::format("{}", fmt::join(clauses, " ∧\n")), proof + both};
}

}  // namespace advocate::lean

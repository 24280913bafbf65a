#include <fmt/format.h>

#include <algorithm>

#include "checker/rules/big_sigma.hpp"
#include "lean-export/library/games/facts.hpp"
#include "lean-export/library/games/pieces.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

std::span<const Point> squaresSeen(const Trace& trace) {
  return std::span(trace.angel).first(trace.burns.size());
}

// The tables `x`, `pick` and `sum`, and the index `pickedAt`, with the runs one after another.
// `Row` has its sums before each pick, and `Guards` after it.
void addRuns(Pieces& pieces, const std::vector<SigmaRun>& runs, std::vector<Int> sums) {
  std::vector<Int> columns;
  std::vector<Int> picks;
  std::map<Point, Int> pickedAt;
  for (const SigmaRun& run : runs) {
    const Int base = std::ssize(picks);
    columns.insert(columns.end(), run.columns.begin(), run.columns.end());
    Int sum = 0;
    for (const Int pick : run.picks) {
      pickedAt.emplace(Point{pick, base}, std::ssize(picks) - base);
      picks.push_back(pick);
      sums.push_back(sum = checked::add(sum, pick));
    }
  }
  pieces.table("x", columns);
  pieces.table("pick", picks);
  pieces.table("sum", sums);
  pieces.index("pickedAt", pickedAt);
}

// The tables `base` and `length` of `Guards`, at its keys.
void addRunPlaces(Pieces& pieces, const Trace& trace, const std::vector<SigmaRun>& runs) {
  constexpr std::size_t keysPerTurn = 5;
  std::vector<std::uint64_t> bases(keysPerTurn * (trace.burns.size() + 1));
  std::vector<std::uint64_t> lengths(bases.size());
  std::uint64_t base = 0;
  for (const SigmaRun& run : runs) {
    const Point unit = sideNeighbor(origin, run.side);
    const Int last =
        trace.rules.reentry == Reentry::fresh ? run.turns.back() : std::ssize(trace.burns) - 1;
    std::size_t length = 0;
    for (Int turn = run.turns.front(); turn <= last; ++turn) {
      if (length < run.turns.size() && run.turns[length] == turn) ++length;
      const std::size_t key = keysPerTurn * static_cast<std::size_t>(turn + 1) +
                              static_cast<std::size_t>(unit.x + 2 * unit.y + 2);
      bases[key] = base;
      lengths[key] = length;
    }
    base += length;
  }
  pieces.table("base", bases);
  pieces.table("length", lengths);
}

// Square `i` of Lean's `sidewaysOrder` or `freeOrder`.
Point fillSquare(const Trace& trace, Int i) {
  const bool free = trace.game == Game::free;
  const Int reach = free ? outerEdge(trace.rules.n) : trace.rules.m - 1;
  const Int row = i / (2 * reach + 1);
  const Int sidewaysRow = row == 0 ? trace.rules.n : row - 1;
  return {i % (2 * reach + 1) - reach, free ? row - reach : sidewaysRow};
}

// The tables `burn` and `cursor`, and the index `burnedAt`.
void addFilling(Pieces& pieces, const Trace& trace) {
  std::vector<Point> burns;
  std::vector<std::uint64_t> cursors{0};
  Int cursor = 0;
  std::map<Point, Int> burnedAt;
  for (const Burn& burn : trace.burns) {
    while (burnedAt.contains(fillSquare(trace, cursor)) && cursor < std::ssize(burns)) ++cursor;
    cursors.push_back(static_cast<std::uint64_t>(cursor));
    burnedAt.emplace(burn.value(), std::ssize(burns));
    burns.push_back(*burn);
  }
  pieces.table("burn", burns);
  pieces.table("cursor", cursors);
  pieces.index("burnedAt", burnedAt);
}

// Each of these returns the proof, in which `@` stands for the namespace of the tables.
std::string addRow(Pieces& pieces, const Trace& trace) {
  std::vector<SigmaRun> runs = sigmaRunsOf(trace);
  if (trace.game == Game::upward) {
    std::ranges::transform(trace.burns, runs.front().picks.begin(),
                           [](const Burn& burn) { return burn.value().x; });
  }
  addRuns(pieces, runs, {0});
  pieces.define("row", "Row", fmt::format("⟨{}, x, pick, sum, pickedAt⟩", trace.rules.n));
  pieces.check("picks", "row.rightAt", std::ssize(trace.burns));
  return "Row.runs @.picks";
}

std::string addSideways(Pieces& pieces, const Trace& trace) {
  addRow(pieces, trace);
  addFilling(pieces, trace);
  pieces.check("fills",
               fmt::format("(Fill.sideways row {} burn cursor burnedAt).rightAt", trace.rules.m),
               std::ssize(trace.burns));
  return "Fill.sideways_runs @.picks @.fills";
}

std::string addFree(Pieces& pieces, const Trace& trace) {
  const std::vector<SigmaRun> runs = sigmaRunsOf(trace);
  pieces.table("path", squaresSeen(trace));
  addRuns(pieces, runs, {});
  addRunPlaces(pieces, trace, runs);
  addFilling(pieces, trace);
  pieces.define("guards", "Guards",
                fmt::format("⟨.{}, {}, path, x, pick, sum, pickedAt, base, length⟩",
                            ruleText(trace.rules, "reentry"), trace.rules.n));
  pieces.check("guarded", "guards.rightAt", std::ssize(trace.burns));
  pieces.check("fills", "(guards.fill burn cursor burnedAt).rightAt", std::ssize(trace.burns));
  return "Guards.runs @.guarded @.fills";
}

}  // namespace

std::vector<SigmaRun> sigmaRunsOf(const Trace& trace) {
  const Rules& rules = trace.rules;
  const bool free = trace.game == Game::free;
  std::vector<SigmaRun> runs;
  std::map<Side, std::size_t> latest;
  for (Int turn = free ? cornerCount(rules.n) : 0; turn < std::ssize(trace.burns); ++turn) {
    const Point seen = trace.angel[static_cast<std::size_t>(turn)];
    const std::optional<Side> side = free ? regionOf(rules.n, seen) : Side::north;
    if (!side) continue;
    if (!latest.contains(*side) ||
        (rules.reentry == Reentry::fresh && runs[latest[*side]].turns.back() != turn - 1)) {
      latest[*side] = runs.size();
      runs.push_back({*side});
    }
    SigmaRun& run = runs[latest[*side]];
    run.turns.push_back(turn);
    run.columns.push_back(isVertical(*side) ? seen.x : seen.y);
  }
  for (SigmaRun& run : runs) run.picks = sigmaPicks(rules.n, rules.stages, run.columns);
  return runs;
}

std::string sneakyDevil(Game game, const Rules& rules) {
  if (game == Game::upward) return fmt::format("sigma {}", rules.n);
  if (game == Game::sideways) return fmt::format("sigmaHat {} {}", rules.n, rules.m);
  return fmt::format("bigSigma .{} {}", ruleText(rules, "reentry"), rules.n);
}

std::vector<std::string> seenOf(Game game, std::span<const Point> squares) {
  std::vector<std::string> seen;
  seen.reserve(squares.size());
  for (const Point v : squares) seen.push_back(game == Game::free ? literal(v) : literal(v.x));
  return seen;
}

std::string pathThrough(Game game, const std::string& seen) {
  return fmt::format("fun i => {}.getD i {}", seen, game == Game::free ? "(0, 0)" : "0");
}

std::string deletionOf(Game game, const Burn& burn) {
  return game == Game::upward ? literal(burn.value().x) : literal(burn);
}

Fact shortSneakyFact(const Trace& trace, const Namespaces& names) {
  std::vector<std::string> deletions;
  deletions.reserve(trace.burns.size());
  for (const Burn& burn : trace.burns) deletions.push_back(deletionOf(trace.game, burn));
  return {fmt::format(R"(    let seen : List {} :=
      {}
    (List.range {}).map ({}{} {}) =
      {})",
                      trace.game == Game::free ? "(Int × Int)" : "Int",
                      listOf(seenOf(trace.game, squaresSeen(trace)), 7), trace.burns.size(),
                      names.definitions, sneakyDevil(trace.game, trace.rules),
                      pathThrough(trace.game, "seen"), listOf(deletions, 7)),
          "by decide +kernel"};
}

Fact longSneakyFact(const Trace& trace, const Namespaces& names) {
  Pieces pieces;
  std::string proof;
  std::string claim;
  if (trace.game == Game::upward) {
    proof = addRow(pieces, trace);
    claim = "@.x k = @.pick k";
  } else if (trace.game == Game::sideways) {
    proof = addSideways(pieces, trace);
    claim = "@.x k = some (@.burn k)";
  } else {
    proof = addFree(pieces, trace);
    claim = "@.path k = some (@.burn k)";
  }
  return {
      fmt::format("    ∀ k < {}, {}{} {}", trace.burns.size(), names.definitions,
                  sneakyDevil(trace.game, trace.rules), replaced(claim, "@", names.tables)),
      fmt::format("{}.{} (by decide +kernel)", names.lemmas, replaced(proof, "@", names.tables)),
      pieces.text()};
}

}  // namespace advocate::lean

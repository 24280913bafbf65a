// Every walk of the wall game: a Boolean for each wall at each step, tied by the cases of
// `nextWall`. Walls that cannot matter to a goal are left out, so a walk that meets one simply
// ends.
#include <fmt/ranges.h>

#include "checker/engines/goals.hpp"
#include "checker/games/wall/reach.hpp"
#include "smt/encoding.hpp"
#include "smt/wall/devil_encoding.hpp"

namespace advocate::smt {
namespace {

// A wall's outside was seen to be clear in a round that began within the Angel's reach of it, and
// from the next round on `Nice` protects it. To say so helps only a claim that looks at burns.
bool isWorthSparing(const Query& query) {
  return query.effort.pruning &&
         std::ranges::any_of(wall::nicePowers(query),
                             [&](Int p) { return wall::alwaysBinds(p, query.rules); }) &&
         anyCell(query, [](const Cell& cell) { return cell.is(wall::Atom::burned); });
}

class WallEncoding : public Encoding {
 public:
  // Only the walks of `part` are encoded. The parts share out the walls of one early step.
  WallEncoding(Session& session, const Query& query, const wall::Reach& reach, Shard part)
      : s_(session),
        query_(query),
        part_(part),
        partingStep_(std::max<Int>(reach.lastStep() / 2, 1)),
        stepsNeeded_(wall::stepsNeeded(query.circuit, query.rules)),
        sparesOutsides_(isWorthSparing(query)),
        devil_(session, query),
        layers_{{{initialWall, session.truth(true)}}} {
    for (Int step = 1; step <= reach.lastStep(); ++step) {
      // The walls' squares are occupied and lead out from the left half, so each new column costs a
      // burn.
      const Int burns = ((step - 1) / query.rules.steps + 1) * query.rules.burns;
      const Int columns = burns * wallStride(query.rules.corner);
      std::map<Wall, Int> numbers;
      addLayer([&](Wall wall) {
        if (!reach.matters(step, wall)) return false;
        if (query.effort.pruning && wall.square.x >= columns) return false;
        return step != partingStep_ ||
               part.owns(numbers.emplace(wall, numbers.size()).first->second);
      });
    }
  }

  Translated atom(Translator& translator, const Cell& cell) override {
    if (cell.is(wall::Atom::burned)) return {burned(translator, cell), {}};
    if (wall::isBurnAtom(cell)) return {devil_.burnAtom(cell), {}};
    std::map<Int, Formulas> ways;
    for (const auto& [wall, there] : layers_[static_cast<std::size_t>(cell.value)]) {
      ways[wall::wallAtom(cell, wall)].push_back(there);
    }
    Cases cases = casesOf(s_, ways);
    // Implied, but Z3 would have to follow two walks back to where they part.
    Formulas values;
    for (const auto& [value, when] : cases) values.push_back(when);
    s_.requireAtMost(values, 1);
    if (cell.boolean) return {s_.any(ways[1]), {}};
    return {{}, std::move(cases)};
  }

  Formula goal(Translator& translator, const Goal& goal) override {
    const Int step = stepsNeeded_[indexOf(goal.condition)];
    if (step < partingStep_ && !part_.owns(0)) return s_.truth(false);
    Formulas reached;
    for (const auto& [wall, there] : layers_[static_cast<std::size_t>(step)])
      reached.push_back(there);
    return s_.all({s_.any(reached), translator.formula(goal.condition)});
  }

  void close(Translator& translator) override {
    std::vector<Position> positions;
    for (std::size_t step = 0; step < layers_.size();
         step += static_cast<std::size_t>(query_.rules.steps)) {
      std::map<Point, Formulas> ways;
      for (const auto& [wall, there] : layers_[step]) ways[wallOutside(wall)].push_back(there);
      Position& position = positions.emplace_back();
      for (const auto& [square, walls] : ways) position.emplace(square, s_.any(walls));
    }
    devil_.close(translator, positions);
  }

  bool tighten() override { return devil_.tighten(); }

  // The walk may end after the goal's step, and then nothing holds later burns to `Nice`.
  Value player(Translator& /*translator*/, const z3::model& model, const Goal& goal) override {
    const Int step = stepsNeeded_[indexOf(goal.condition)];
    const std::vector<Burn> burns =
        devil_.burns(model, std::min(step / query_.rules.steps + 1, query_.rounds));
    return valueOf(burns);
  }

 private:
  using Layer = std::map<Wall, Formula>;

  // A wall is reached exactly when the wall before it is, and the Devil has arranged what the step
  // between them sees. No two cases of a wall have one result, so a pair of walls names its case.
  void addLayer(const std::function<bool(Wall)>& wanted) {
    const Int round = (std::ssize(layers_) - 1) / query_.rules.steps + 1;
    const WallCases& cases = wallCases(Direction::next, query_.rules.corner);
    Layer layer;
    std::map<Wall, Formulas> sources;
    for (const auto& [from, there] : layers_.back()) {
      for (const WallCase& step : cases[indexOf(from.side)]) {
        const Wall to = resultFrom(from.square, step);
        if (!wall::isPossible(from.square, step) || !wanted(to)) continue;
        if (!layer.contains(to)) layer.emplace(to, s_.newTruth("wall"));
        const Formula& arrives = layer.at(to);
        Formulas forwards{s_.no(there), arrives};
        for (const Sighting& sighting : step.sightings) {
          const Formula full = occupied(round, from.square + sighting.square);
          const Formula seen = sighting.occupied ? full : s_.no(full);
          forwards.push_back(s_.no(seen));
          s_.requireAny({s_.no(there), s_.no(arrives), seen});
        }
        s_.requireAny(forwards);
        sources[to].push_back(there);
      }
    }
    for (auto& [to, before] : sources) {
      before.push_back(s_.no(layer.at(to)));
      s_.requireAny(before);
      if (sparesOutsides_)
        s_.requireAny({s_.no(layer.at(to)), s_.no(occupied(query_.rounds, wallOutside(to)))});
    }
    layers_.push_back(std::move(layer));
  }

  Formula occupied(Int round, Point square) {
    return inLeftHalf(square) ? s_.truth(true) : devil_.burned(round, square);
  }

  Formula burned(Translator& translator, const Cell& cell) {
    const Translated& x = translator.translate(cell.args[0]);
    const Translated& y = translator.translate(cell.args[1]);
    if (x.term || y.term)
      return devil_.burned(cell.value, translator.integer(x), translator.integer(y));
    Formulas ways;
    for (const auto& [column, inColumn] : x.cases) {
      for (const auto& [row, inRow] : y.cases) {
        ways.push_back(s_.all({inColumn, inRow, devil_.burned(cell.value, {column, row})}));
      }
    }
    return s_.any(ways);
  }

  Session& s_;
  const Query& query_;
  Shard part_;
  Int partingStep_;
  std::vector<Int> stepsNeeded_;
  bool sparesOutsides_;
  DevilEncoding devil_;
  std::vector<Layer> layers_;
};

}  // namespace

std::optional<Assignment> findWalk(const Query& query) {
  constexpr Int fairlyDeep = 22;
  constexpr Int deep = 28;
  const wall::Reach reach(query);
  if (!reach.matters(0, initialWall) && query.effort.savePrefix.empty()) return std::nullopt;
  const std::string nice = query.assumptions.empty()
                               ? ""
                               : fmt::format("-nice-{}", fmt::join(wall::nicePowers(query), "-"));
  // A deep query is cut by its walks, as in cube and conquer. One that is less so is cut by its
  // goals, which has the threads repeat less of each other's work. A second core still gains less
  // than in `search`: the halves learn much the same clauses, and are not equally hard.
  const bool isLong = query.forCounterexample && reach.lastStep() >= fairlyDeep;
  if (isLong && reach.lastStep() < deep && query.goals.size() > 1) {
    return solveParts(query, 2, [&](Int half, Session& session) {
      Query own = query;
      const auto middle = own.goals.begin() + std::ssize(own.goals) / 2;
      own.goals.erase(half == 0 ? middle : own.goals.begin(), half == 0 ? own.goals.end() : middle);
      WallEncoding encoding(session, own, wall::Reach(own), query.effort.shard);
      const std::string detail = fmt::format("{}-goals-{}", nice, half + 1);
      return solvePart(own, session, own.circuit, encoding, labelOf(own, own.effort.shard, detail));
    });
  }
  const Int cubes = isLong && reach.lastStep() >= deep ? 2 : 1;
  return solveParts(query, cubes, [&](Int cube, Session& session) {
    const Shard part = partOf(query.effort.shard, cube, cubes);
    WallEncoding encoding(session, query, reach, part);
    return solvePart(query, session, query.circuit, encoding, labelOf(query, part, nice));
  });
}

}  // namespace advocate::smt

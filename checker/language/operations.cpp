// What each operator and each of the games' names does to values.
#include "checker/language/evaluator.hpp"
#include "checker/rules/wall_game.hpp"

namespace advocate::claims {
namespace {

bool hasMember(const Value& collection, const Value& element) {
  if (collection.squares) return (*collection.squares)(pointOf(element));
  return std::ranges::find(collection.parts, element) != collection.parts.end();
}

bool relates(Op op, const Value& a, const Value& b) {
  switch (op) {
    case Op::implies:
    case Op::lessEqual: return a.number <= b.number;
    case Op::conjunction: return a.number != 0 && b.number != 0;
    case Op::disjunction: return a.number != 0 || b.number != 0;
    case Op::negation: return a.number == 0;
    case Op::iff:
    case Op::equal: return a == b;
    case Op::notEqual: return a != b;
    case Op::less: return a.number < b.number;
    case Op::greater: return a.number > b.number;
    case Op::greaterEqual: return a.number >= b.number;
    case Op::member: return hasMember(b, a);
    case Op::notMember: return !hasMember(b, a);
    case Op::subset: return a.squares->isSubsetOf(*b.squares);
    default: return a.number != 0;
  }
}

Int calculate(const Term& term, Int a, Int b) {
  switch (term.op) {
    case Op::add: return checked::add(a, b);
    case Op::subtract: return term.type.kind == Kind::nat && a < b ? 0 : checked::subtract(a, b);
    case Op::multiply: return checked::multiply(a, b);
    case Op::divide: return checked::divide(a, b);
    case Op::modulo: return checked::modulo(a, b);
    case Op::negate: return checked::subtract(0, a);
    case Op::min: return std::min(a, b);
    case Op::max: return std::max(a, b);
    case Op::abs:
    case Op::natAbs: return checked::abs(a);
    case Op::toNat: return std::max<Int>(a, 0);
    default: return a;
  }
}

bool isJourney(Int p, const std::vector<Value>& squares) {
  const auto leaps = [p](const Value& u, const Value& v) {
    return !jump(p, pointOf(u), pointOf(v));
  };
  return !squares.empty() && pointOf(squares[0]) == origin &&
         std::ranges::adjacent_find(squares, leaps) == squares.end();
}

Value obstaclesValue(std::span<const Burn> burns) {
  Squares obstacles{Squares::Base::left, {}};
  for (const Burn& burn : burns) {
    if (burn) obstacles.put(*burn, true);
  }
  return valueOf(std::move(obstacles));
}

}  // namespace

Value Evaluator::applyData(const Term& term, Args args) {
  if (term.op == Op::ifThenElse) return args[args[0].number != 0 ? 1 : 2];
  if (term.op < Op::add) return truthValue(relates(term.op, args.front(), args.back()));
  if (term.op < Op::pair)
    return numberValue(calculate(term, args.front().number, args.back().number));
  switch (term.op) {
    case Op::first: return args[0].parts[0];
    case Op::second: return args[0].parts[1];
    case Op::cons: args[1].parts.insert(args[1].parts.begin(), args[0]); return args[1];
    case Op::append:
      args[0].parts.insert(args[0].parts.end(), args[1].parts.begin(), args[1].parts.end());
      return args[0];
    case Op::length: return numberValue(std::ssize(args[0].parts));
    case Op::dropLast:
      if (!args[0].parts.empty()) args[0].parts.pop_back();
      return args[0];
    case Op::take:
      args[1].parts.resize(
          std::min(args[1].parts.size(), static_cast<std::size_t>(args[0].number)));
      return args[1];
    default: return {0, std::move(args), {}};
  }
}

Value Evaluator::applyWallName(const Term& term, const Args& args) {
  const Rules& rules = play_.rules();
  const Trace& game = play_.wallGame();
  const auto count = [&](std::size_t arg) { return static_cast<std::size_t>(args[arg].number); };
  const auto burnsUpTo = [&](Int round) {
    return std::span(game.burns).first(static_cast<std::size_t>(round * rules.burns));
  };
  switch (term.op) {
    case Op::origin: return valueOf(origin);
    case Op::jump: return truthValue(jump(args[0].number, pointOf(args[1]), pointOf(args[2])));
    case Op::inBox: return truthValue(jump(args[0].number, origin, pointOf(args[1])));
    case Op::journey: return truthValue(isJourney(args[0].number, args[1].parts));
    case Op::initial:
    case Op::wallAngel: return {};
    case Op::current: return valueOf(game.angel[count(0)]);
    case Op::visited: return valueOf(std::span(game.angel).first(count(0) + 1));
    case Op::burned: return valueOf(burnsUpTo(args[0].number));
    case Op::play: need(args[2].number); return args[2];
    case Op::nice: return truthValue(!firstNotNice(args[0].number, game));
    case Op::sideNeighbor: return valueOf(sideNeighbor(pointOf(args[0]), sideOf(args[1])));
    case Op::oppositeSide: return valueOf(oppositeSide(sideOf(args[0])));
    case Op::squareAdjacent:
      return truthValue(std::ranges::any_of(
          allSides, [&](Side d) { return sideNeighbor(pointOf(args[0]), d) == pointOf(args[1]); }));
    case Op::tangentSide: return valueOf(tangentSide(sideOf(args[0])));
    case Op::wallOutside: return valueOf(wallOutside(wallOf(args[0])));
    case Op::isBoundaryWall: return truthValue(isBoundaryWall(*args[0].squares, wallOf(args[1])));
    case Op::nextWall: return valueOf(nextWall(*args[0].squares, wallOf(args[1]), rules.corner));
    case Op::previousWall:
      return valueOf(previousWall(*args[0].squares, wallOf(args[1]), rules.corner));
    case Op::initialWall: return valueOf(initialWall);
    case Op::wallObstacles: return obstaclesValue(burnsOf(args[0]));
    case Op::wallHistory: return valueOf(wallHistory(rules, burnsOf(args[0])));
    case Op::traceObstacles:
      need(checked::add(args[1].number / rules.steps, 1));
      return obstaclesValue(burnsUpTo(args[1].number / rules.steps + 1));
    case Op::wallTrace:
      need(checked::add(args[1].number, rules.steps - 1) / rules.steps);
      return valueOf(game.walls[count(1)]);
    default:
      throw Unsupported(term.place, "`Survives` speaks of all rounds, and has no value here");
  }
}

Value Evaluator::applyPathName(const Term& term, const Args& args) {
  if (term.op == Op::columns) return truthValue(play_.isLegalPath());
  const Int k = args[term.op == Op::column ? 1 : 2].number;
  need(checked::add(k, term.op == Op::sigma ? 1 : 0));
  if (term.op == Op::column) return numberValue(play_.columns()[static_cast<std::size_t>(k)]);
  const std::vector<Int>& picks = play_.picks(args[0].number, play_.rules().stages);
  const std::span<const Int> row = std::span(picks).first(static_cast<std::size_t>(k));
  switch (term.op) {
    case Op::sigma: return numberValue(picks[row.size()]);
    case Op::deleted: return truthValue(std::ranges::find(row, args[3].number) != row.end());
    case Op::rowMin: return numberValue(row.empty() ? 0 : std::ranges::min(row));
    default: return numberValue(row.empty() ? 0 : std::ranges::max(row));
  }
}

}  // namespace advocate::claims

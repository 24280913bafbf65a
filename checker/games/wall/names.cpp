// One record for each of the wall game's names.
#include "checker/games/wall/gates.hpp"
#include "checker/language/build.hpp"
#include "checker/rules/wall_game.hpp"

namespace advocate::wall {

using namespace circuit;
using namespace language;

namespace {

Gates gates(const SymbolicCall& a) { return Gates(a.lowering); }
Symbolic constant(const SymbolicCall& a, Point v) {
  return constantOf(a.lowering.circuit(), valueOf(v), pointType());
}
Int boundOf(const SymbolicCall& a) { return a.lowering.options().rounds.value_or(0); }
std::size_t countOf(const Value& number) { return static_cast<std::size_t>(number.number); }

std::span<const Burn> burnsUpTo(const Play& play, Int rounds) {
  return std::span(traceOf(play).burns).first(static_cast<std::size_t>(rounds * play.rules.burns));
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

Symbolic lowerJourney(const SymbolicCall& a) {
  Circuit& c = a.lowering.circuit();
  const std::vector<Symbolic>& path = a[1].parts;
  if (path.empty()) return scalar(Node::no);
  Node legal = c.both(path[0].there, equalValues(c, path[0], constant(a, origin), pointType()));
  for (std::size_t i = 1; i < path.size(); ++i)
    legal = c.both(legal, c.implies(path[i].there, gates(a).jump(a[0].node, path[i - 1], path[i])));

  return scalar(legal);
}

// A list of the state's, with `first` entries and `each` more for each round.
Symbolic listOfState(const SymbolicCall& a, Int first, Int each,
                     Symbolic (Gates::*entry)(Int) const) {
  const bool isWithin = a.lowering.circuit().range(a[0].node).low <= boundOf(a);
  const auto rounds =
      isWithin ? a.lowering.require(a[0].node, a.term, "the length of this list") : std::nullopt;
  if (!rounds) return a.lowering.unknown(a.term.type);
  Symbolic list;
  for (Int k = 0; k < first + *rounds * each; ++k) list.parts.push_back((gates(a).*entry)(k));
  return list;
}

Symbolic lowerAdjacent(const SymbolicCall& a) {
  Circuit& c = a.lowering.circuit();
  Node adjacent = Node::no;
  for (const Side d : allSides) {
    const Symbolic next = gates(a).moved(a[0], sideNeighbor(origin, d));
    adjacent = c.either(adjacent, equalValues(c, next, a[1], pointType()));
  }
  return scalar(adjacent);
}

Symbolic lowerHistory(const SymbolicCall& a) {
  const Rules& rules = a.lowering.options().rules;
  const std::span<const Symbolic> burns = a[0].parts;
  Symbolic wall = gates(a).wallAt(0);
  for (std::size_t made = 0; made < burns.size();) {
    const Node isPlayed = burns[made].there;
    made = std::min(burns.size(), made + static_cast<std::size_t>(rules.burns));
    a.lowering.refuseIfTooLarge(a.term);
    const Symbolic obstacles = gates(a).obstaclesOf(burns.first(made));
    Symbolic next = wall;
    for (Int i = 0; i < rules.steps; ++i) next = gates(a).step(Direction::next, obstacles, next);
    wall = choose(a.lowering.circuit(), isPlayed, next, wall).value();
  }
  return wall;
}

// In every round, she jumps no further than p, and onto no burned square.
TermPtr spellSurvives(const Term& term) {
  const Place& at = term.place;
  const auto apply = [&](std::string_view name, std::vector<TermPtr> args) {
    return applicationOf(named(name), std::move(args), at);
  };
  const auto n = std::make_shared<const Variable>(Variable{"n", {Kind::nat}, at});
  const TermPtr next =
      termOf(Op::add, {Kind::nat}, {mentionOf(n, at), literalOf(Kind::nat, 1, at)}, at);
  const TermPtr after = apply("play", {term.args[1], term.args[2], next});
  const TermPtr from =
      apply("current", {apply("play", {term.args[1], term.args[2], mentionOf(n, at)})});
  const TermPtr to = apply("current", {after});
  const TermPtr spared = propositionOf(
      Op::notMember, {termOf(Op::some, burnType(), {to}, at), apply("State.burned", {after})});
  return forallOf(
      n, propositionOf(Op::conjunction, {apply("Jump", {term.args[0], from, to}), spared}));
}

std::vector<Builtin> allRecords() {
  const Type prop{Kind::prop};
  const Type nat{Kind::nat};
  const Type point = pointType();
  const Type points{Kind::list, {point}};
  const Type burns{Kind::list, {burnType()}};
  Records records;

  records.module = gameModule;
  records.add(
      "origin", {}, point, [](const Call&) { return valueOf(origin); },
      [](const SymbolicCall& a) { return constant(a, origin); });
  records.add(
      "Jump", {nat, point, point}, prop,
      [](const Call& a) { return truthValue(jump(a[0].number, pointOf(a[1]), pointOf(a[2]))); },
      [](const SymbolicCall& a) { return scalar(gates(a).jump(a[0].node, a[1], a[2])); });
  records.add(
      "InBox", {nat, point}, prop,
      [](const Call& a) { return truthValue(jump(a[0].number, origin, pointOf(a[1]))); },
      [](const SymbolicCall& a) {
        return scalar(gates(a).jump(a[0].node, constant(a, origin), a[1]));
      });
  records.add(
      "Journey", {nat, points}, prop,
      [](const Call& a) { return truthValue(isJourney(a[0].number, a[1].parts)); }, lowerJourney);
  records.add(
      "initial", {}, stateType(), [](const Call&) { return numberValue(0); },
      [](const SymbolicCall& a) { return scalar(a.lowering.circuit().number(0)); });
  records.add(
      "current", {stateType()}, point,
      [](const Call& a) { return valueOf(traceOf(a.play).angel[countOf(a[0])]); },
      [](const SymbolicCall& a) {
        return a.lowering.atIndex(a[0].node, boundOf(a), a.term,
                                  [&](Int r) { return gates(a).angelAfter(r); });
      });
  records.last().isShown = true;
  records.add(
      "State.visited", {stateType()}, points,
      [](const Call& a) {
        return valueOf(std::span(traceOf(a.play).angel).first(countOf(a[0]) + 1));
      },
      [](const SymbolicCall& a) { return listOfState(a, 1, 1, &Gates::angelAfter); });
  records.last().law = Law::none;
  records.add(
      "State.burned", {stateType()}, burns,
      [](const Call& a) { return valueOf(burnsUpTo(a.play, a[0].number)); },
      [](const SymbolicCall& a) {
        return listOfState(a, 0, a.lowering.options().rules.burns, &Gates::burnAt);
      });
  records.last().law = Law::none;
  records.add("step");
  records.add(
      "play", {angelType(), devilType(), nat}, stateType(), [](const Call& a) { return a[2]; },
      [](const SymbolicCall& a) { return a[2]; });
  records.last().rounds = [](const Rules&) { return RoundsNeeded{.argument = 2}; };
  records.add("Survives", {nat, angelType(), devilType()}, prop);
  records.last().spelledOut = spellSurvives;
  records.add("Escapes");
  records.add("Nice", {nat, devilType()}, prop, [](const Call& a) {
    return truthValue(!firstNotNice(a[0].number, traceOf(a.play)));
  });
  records.last().isAssumption = true;
  records.know({"AngelWins", "NiceAngelWins", "NiceCanConfine", "State.mk"});

  records.module = boundaryModule;
  records.add(
      "sideNeighbor", {point, sideType()}, point,
      [](const Call& a) { return valueOf(sideNeighbor(pointOf(a[0]), sideOf(a[1]))); },
      [](const SymbolicCall& a) { return gates(a).neighbor(a[0], a[1]); });
  records.add(
      "oppositeSide", {sideType()}, sideType(),
      [](const Call& a) { return valueOf(oppositeSide(sideOf(a[0]))); },
      [](const SymbolicCall& a) { return gates(a).turned(a[0], oppositeSide); });
  records.add(
      "SquareAdjacent", {point, point}, prop,
      [](const Call& a) {
        return truthValue(std::ranges::any_of(
            allSides, [&](Side d) { return sideNeighbor(pointOf(a[0]), d) == pointOf(a[1]); }));
      },
      lowerAdjacent);
  records.know({"exposedSides", "squarePerimeter", "boundaryWalls", "SquaresConnected"});

  records.module = walkModule;
  records.add(
      "tangentSide", {sideType()}, sideType(),
      [](const Call& a) { return valueOf(tangentSide(sideOf(a[0]))); },
      [](const SymbolicCall& a) { return gates(a).turned(a[0], tangentSide); });
  records.add(
      "wallOutside", {wallType()}, point,
      [](const Call& a) { return valueOf(wallOutside(wallOf(a[0]))); },
      [](const SymbolicCall& a) { return gates(a).outside(a[0]); });
  records.add(
      "IsBoundaryWall", {setType(), wallType()}, prop,
      [](const Call& a) { return truthValue(isBoundaryWall(*a[0].squares, wallOf(a[1]))); },
      [](const SymbolicCall& a) {
        Circuit& c = a.lowering.circuit();
        return scalar(c.both(hasElement(a[0], a[1].parts[0]),
                             c.negation(hasElement(a[0], gates(a).outside(a[1])))));
      });
  records.add(
      "nextWall", {setType(), wallType()}, wallType(),
      [](const Call& a) {
        return valueOf(nextWall(*a[0].squares, wallOf(a[1]), a.play.rules.corner));
      },
      [](const SymbolicCall& a) { return gates(a).step(Direction::next, a[0], a[1]); });
  records.last().isShown = true;
  records.add(
      "previousWall", {setType(), wallType()}, wallType(),
      [](const Call& a) {
        return valueOf(previousWall(*a[0].squares, wallOf(a[1]), a.play.rules.corner));
      },
      [](const SymbolicCall& a) { return gates(a).step(Direction::previous, a[0], a[1]); });
  records.last().isShown = true;
  records.add(
      "initialWall", {}, wallType(), [](const Call&) { return valueOf(initialWall); },
      [](const SymbolicCall& a) { return gates(a).wallAt(0); });
  records.add(
      "wallObstacles", {burns}, setType(),
      [](const Call& a) { return obstaclesValue(burnsOf(a[0])); },
      [](const SymbolicCall& a) { return gates(a).obstaclesOf(a[0].parts); });
  records.add(
      "wallHistory", {burns}, wallType(),
      [](const Call& a) { return valueOf(wallHistory(a.play.rules, burnsOf(a[0]))); },
      lowerHistory);
  records.add(
      "wallAngel", {}, angelType(), [](const Call&) { return Value(); },
      [](const SymbolicCall&) { return Symbolic(); });
  records.add(
      "traceObstacles", {devilType(), nat}, setType(),
      [](const Call& a) {
        return obstaclesValue(burnsUpTo(a.play, a[1].number / a.play.rules.steps + 1));
      },
      [](const SymbolicCall& a) {
        Circuit& c = a.lowering.circuit();
        const Node round =
            c.add(c.divide(a[1].node, c.number(a.lowering.options().rules.steps)), 1);
        return a.lowering.atIndex(round, boundOf(a), a.term,
                                  [&](Int r) { return gates(a).obstaclesAfter(r); });
      });
  records.last().rounds = [](const Rules& rules) { return RoundsNeeded{1, 0, rules.steps, 1}; };
  records.add(
      "wallTrace", {devilType(), nat}, wallType(),
      [](const Call& a) { return valueOf(traceOf(a.play).walls[countOf(a[1])]); },
      [](const SymbolicCall& a) {
        const Int last = boundOf(a) * a.lowering.options().rules.steps;
        return a.lowering.atIndex(a[1].node, last, a.term,
                                  [&](Int i) { return gates(a).wallAt(i); });
      });
  records.last().rounds = [](const Rules& rules) {
    return RoundsNeeded{1, rules.steps - 1, rules.steps};
  };
  records.last().isShown = true;
  return records.all;
}

}  // namespace

const std::vector<Builtin>& builtins() {
  static const std::vector<Builtin> all = allRecords();
  return all;
}

}  // namespace advocate::wall

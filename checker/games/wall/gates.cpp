// The wall game's names. Sides and steps come from running the C++ rules on each case.
#include "checker/circuit/lowering.hpp"

namespace advocate::claims {

Symbolic Lowering::lowerWallName(const Term& term, const Args& args) {
  const Rules& rules = options_.rules;
  const auto constant = [&](auto value) { return constantOf(c_, valueOf(value), term.type); };
  const auto start = [&] { return pairOf(c_.number(origin.x), c_.number(origin.y)); };
  const auto outside = [&](const Symbolic& w) { return neighbor(w.parts[0], w.parts[1]); };
  const auto has = [&](const Symbolic& set, const Symbolic& v) {
    return isMember(v, set, {Kind::set});
  };
  const auto roundsOf = [&](Node steps) { return c_.divide(steps, c_.number(rules.steps)); };
  const Int rounds = options_.rounds.value_or(0);
  switch (term.op) {
    case Op::origin: return start();
    case Op::jump: return scalar(jump(args[0].node, args[1], args[2]));
    case Op::inBox: return scalar(jump(args[0].node, start(), args[1]));
    case Op::journey: {
      const Args& path = args[1].parts;
      Node legal = path.empty() ? Node::no : equalValues(c_, path[0], start(), pointType());
      for (std::size_t i = 1; i < path.size(); ++i) {
        legal = c_.both(legal, jump(args[0].node, path[i - 1], path[i]));
      }
      return scalar(legal);
    }
    case Op::initial: return scalar(c_.number(0));
    case Op::play: need(args[2].node); return args[2];
    case Op::current:
    case Op::visited:
    case Op::burned: return lowerState(term, args[0].node);
    case Op::sideNeighbor: return neighbor(args[0], args[1]);
    case Op::oppositeSide:
      return bySide(args[0], [&](Side d) { return constant(oppositeSide(d)); });
    case Op::tangentSide: return bySide(args[0], [&](Side d) { return constant(tangentSide(d)); });
    case Op::squareAdjacent: {
      Node adjacent = Node::no;
      for (const Side d : allSides) {
        const Symbolic next = moved(args[0], sideNeighbor(origin, d));
        adjacent = c_.either(adjacent, equalValues(c_, next, args[1], pointType()));
      }
      return scalar(adjacent);
    }
    case Op::wallOutside: return outside(args[0]);
    case Op::isBoundaryWall:
      return scalar(
          c_.both(has(args[0], args[1].parts[0]), c_.negation(has(args[0], outside(args[1])))));
    case Op::nextWall: return step(Direction::next, args[0], args[1]);
    case Op::previousWall: return step(Direction::previous, args[0], args[1]);
    case Op::initialWall: return wallAt(0);
    case Op::wallObstacles: return obstaclesOf(args[0].parts);
    case Op::wallHistory: {
      const std::span<const Symbolic> burns = args[0].parts;
      Symbolic wall = wallAt(0);
      for (std::size_t made = 0; made < burns.size();) {
        made = std::min(burns.size(), made + static_cast<std::size_t>(rules.burns));
        refuseIfTooLarge(term);
        const Symbolic obstacles = obstaclesOf(burns.first(made));
        for (Int i = 0; i < rules.steps; ++i) wall = step(Direction::next, obstacles, wall);
      }
      return wall;
    }
    case Op::wallAngel: return {};
    case Op::traceObstacles: {
      const Node round = c_.add(roundsOf(args[1].node), 1);
      need(round);
      return atIndex(round, rounds, term, [&](Int r) { return obstaclesAfter(r); });
    }
    case Op::wallTrace:
      need(roundsOf(c_.add(args[1].node, rules.steps - 1)));
      return atIndex(args[1].node, rounds * rules.steps, term, [&](Int i) { return wallAt(i); });
    default:
      throw Unsupported(term.place, "`Nice` and `Survives` cannot be used inside this helper");
  }
}

// `at(index)`, where the index is known or can be chosen among 0 to `last`.
Symbolic Lowering::atIndex(Node index, Int last, const Term& term, const AtIndex& at) {
  const Interval range = c_.range(index);
  if (range == Interval::of(0)) return at(0);
  if (!options_.rounds) throw Unsupported(term.place, "this needs a bound on the rounds");
  if (range.low > last || demand(index, options_.splittable & ~options_.symbolic)) {
    return unknown(term.type);
  }
  if ((c_[index].support & onBound) != 0) throw overAllRounds(term);
  clipped_ = clipped_ || range.high > last;
  auto i = static_cast<Int>(std::min<Wide>(range.high, last));
  Symbolic result = at(i);
  for (--i; i >= std::max<Wide>(range.low, 0); --i) {
    result = merge(c_.equal(index, c_.number(i)), at(i), result, term);
  }
  return result;
}

Symbolic Lowering::lowerState(const Term& term, Node round) {
  const auto position = [&](Int r) {
    const Symbolic wall = wallAt(r * options_.rules.steps);
    return neighbor(wall.parts[0], wall.parts[1]);
  };
  const Int rounds = options_.rounds.value_or(0);
  if (term.op == Op::current) return atIndex(round, rounds, term, position);
  if (c_.range(round).low > rounds || !require(round, term, "the length of this list")) {
    return unknown(term.type);
  }
  const Int played = c_.range(round).value();
  Symbolic list;
  if (term.op == Op::visited) {
    for (Int r = 0; r <= played; ++r) list.parts.push_back(position(r));
  } else {
    for (Int k = 0; k < played * options_.rules.burns; ++k) list.parts.push_back(burnAt(k));
  }
  return list;
}

Symbolic Lowering::wallAt(Int index) {
  if (index == 0) return constantOf(c_, valueOf(initialWall), wallType());
  const Int reach = index * wallStride(options_.rules.corner);
  const auto coordinate = [&](Gate gate, Int start) {
    return c_.leaf(gate, index, false, {start - reach, start + reach}, onPlay);
  };
  const auto bit = [&](Gate gate) {
    return c_.leaf(gate, index, true, Interval::either(), onPlay);
  };
  return tuple({pairOf(coordinate(Gate::wallX, initialWall.square.x),
                       coordinate(Gate::wallY, initialWall.square.y)),
                pairOf(bit(Gate::wallVertical), bit(Gate::wallNegative))});
}

Symbolic Lowering::burnAt(Int index) {
  const auto coordinate = [&](Gate gate) { return c_.leaf(gate, index, false, {}, onPlay); };
  return {c_.leaf(Gate::burnMade, index, true, Interval::either(), onPlay),
          {pairOf(coordinate(Gate::burnX), coordinate(Gate::burnY))},
          {},
          false};
}

Symbolic Lowering::obstaclesAfter(Int rounds) {
  return setOf(
      [this, rounds](Node x, Node y) {
        const Node burned =
            c_.leaf(Gate::burned, rounds, true, Interval::truth(true, rounds > 0), onPlay, {x, y});
        return c_.either(c_.less(x, c_.number(0)), burned);
      },
      rounds);
}

// How many whole rounds of the play's own burns the list starts with.
Int Lowering::playedRoundsIn(std::span<const Symbolic> burns) {
  Int count = 0;
  for (const Symbolic& burn : burns) {
    if (c_[burn.node].gate != Gate::burnMade || burn != burnAt(count)) break;
    ++count;
  }
  return count / options_.rules.burns;
}

Node Lowering::isAmongBurns(const Symbolic& square, std::span<const Symbolic> burns) {
  const Int rounds = playedRoundsIn(burns);
  Node found = c_.leaf(Gate::burned, rounds, true, Interval::truth(true, rounds > 0), onPlay,
                       {square.parts[0].node, square.parts[1].node});
  for (const Symbolic& burn :
       burns.subspan(static_cast<std::size_t>(rounds * options_.rules.burns))) {
    found =
        c_.either(found, c_.both(burn.node, equalValues(c_, burn.parts[0], square, pointType())));
  }
  return found;
}

Symbolic Lowering::obstaclesOf(std::span<const Symbolic> burns) {
  const Int rounds = playedRoundsIn(burns);
  if (rounds * options_.rules.burns == std::ssize(burns)) return obstaclesAfter(rounds);
  return setOf([this, list = Args(burns.begin(), burns.end())](Node x, Node y) {
    return c_.either(c_.less(x, c_.number(0)), isAmongBurns(pairOf(x, y), list));
  });
}

Symbolic Lowering::step(Direction direction, const Symbolic& obstacles, const Symbolic& wall) {
  // The atoms of wall i+1 are by definition this step from wall i, so it needs no second copy.
  const Int round = obstacles.set->playedRounds.value_or(0);
  if (direction == Direction::next && round > 0) {
    for (Int i = (round - 1) * options_.rules.steps; i < round * options_.rules.steps; ++i) {
      if (wall == wallAt(i)) return wallAt(i + 1);
    }
  }
  const Symbolic& square = wall.parts[0];
  const Symbolic relative = bySide(wall.parts[1], [&](Side d) {
    std::optional<Symbolic> result;
    for (const WallCase& option : wallCases(direction, options_.rules.corner)[indexOf(d)]) {
      const Symbolic next = constantOf(c_, valueOf(option.result), wallType());
      Node seen = Node::yes;
      for (const Sighting& sighting : option.sightings) {
        const Node occupied = isMember(moved(square, sighting.square), obstacles, {Kind::set});
        seen = c_.both(seen, c_.equal(occupied, Circuit::truth(sighting.occupied)));
      }
      result = result ? choose(c_, seen, next, *result) : next;
    }
    return *result;
  });
  const auto coordinate = [&](std::size_t axis) {
    return c_.add(square.parts[axis].node, relative.parts[0].parts[axis].node);
  };
  return tuple({pairOf(coordinate(0), coordinate(1)), relative.parts[1]});
}

Symbolic Lowering::bySide(const Symbolic& side, const std::function<Symbolic(Side)>& at) {
  const auto byBit = [&](Node bit, const auto& given) {
    if (const std::optional<Int> known = c_.constant(bit)) return given(*known != 0);
    const Symbolic set = given(true);
    return *choose(c_, bit, set, given(false));
  };
  return byBit(side.parts[0].node, [&](bool vertical) {
    return byBit(side.parts[1].node,
                 [&](bool negative) { return at(advocate::sideOf(vertical, negative)); });
  });
}

Symbolic Lowering::moved(const Symbolic& square, Point offset) {
  return pairOf(c_.add(square.parts[0].node, offset.x), c_.add(square.parts[1].node, offset.y));
}

Symbolic Lowering::neighbor(const Symbolic& square, const Symbolic& side) {
  return bySide(side, [&](Side d) { return moved(square, sideNeighbor(origin, d)); });
}

Node Lowering::jump(Node power, const Symbolic& u, const Symbolic& v) {
  Node near = Node::yes;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Node distance = c_.subtract(v.parts[axis].node, u.parts[axis].node);
    near = c_.both(near, c_.both(c_.lessEqual(distance, power),
                                 c_.lessEqual(c_.subtract(c_.number(0), power), distance)));
  }
  return near;
}

}  // namespace advocate::claims

#include "checker/games/wall/gates.hpp"

namespace advocate::wall {

Symbolic Gates::wallAt(Int index) const {
  if (index == 0) return constantOf(c_, valueOf(initialWall), wallType());
  const Int reach = index * wallStride(rules_.corner);
  const auto coordinate = [&](Atom atom, Int start) {
    return c_.atom(atom, index, false, {start - reach, start + reach});
  };
  const auto bit = [&](Atom atom) { return c_.atom(atom, index, true, Interval::either()); };
  return circuit::tuple(
      {pairOf(coordinate(Atom::x, initialWall.square.x), coordinate(Atom::y, initialWall.square.y)),
       pairOf(bit(Atom::vertical), bit(Atom::negative))});
}

Symbolic Gates::burnAt(Int index) const {
  const auto coordinate = [&](Atom atom) { return c_.atom(atom, index, false, {}); };
  return {c_.atom(Atom::burnMade, index, true, Interval::either()),
          {pairOf(coordinate(Atom::burnX), coordinate(Atom::burnY))}};
}

Node Gates::isBurnedBy(Int rounds, Node x, Node y) const {
  return c_.atom(Atom::burned, rounds, true, Interval::truth(true, rounds > 0), {x, y});
}

// Its tag is the number of rounds.
Symbolic Gates::obstaclesAfter(Int rounds) const {
  return circuit::setOf(
      [*this, rounds](Node x, Node y) {
        const Node burned = isBurnedBy(rounds, x, y);
        return c_.either(c_.less(x, c_.number(0)), burned);
      },
      rounds);
}

// How many whole rounds of the play's own burns the list starts with.
Int Gates::playedRoundsIn(std::span<const Symbolic> burns) const {
  Int count = 0;
  for (const Symbolic& burn : burns) {
    if (!c_[burn.node].is(Atom::burnMade) || burn != burnAt(count)) break;
    ++count;
  }
  return count / rules_.burns;
}

Node Gates::isAmongBurns(const Symbolic& square, std::span<const Symbolic> burns) const {
  const Int rounds = playedRoundsIn(burns);
  Node found = isBurnedBy(rounds, square.parts[0].node, square.parts[1].node);
  for (const Symbolic& burn : burns.subspan(static_cast<std::size_t>(rounds * rules_.burns))) {
    const Node isMade = c_.both(burn.there, burn.node);
    found = c_.either(found, c_.both(isMade, equalValues(c_, burn.parts[0], square, pointType())));
  }
  return found;
}

Symbolic Gates::obstaclesOf(std::span<const Symbolic> burns) const {
  const Int rounds = playedRoundsIn(burns);
  if (rounds * rules_.burns == std::ssize(burns)) return obstaclesAfter(rounds);
  return circuit::setOf([*this, list = std::vector(burns.begin(), burns.end())](Node x, Node y) {
    return c_.either(c_.less(x, c_.number(0)), isAmongBurns(pairOf(x, y), list));
  });
}

Symbolic Gates::step(Direction direction, const Symbolic& obstacles, const Symbolic& wall) const {
  // The atoms of wall i+1 are by definition this step from wall i, so it needs no second copy.
  const Int round = obstacles.function->tag.value_or(0);
  if (direction == Direction::next && round > 0) {
    for (Int i = (round - 1) * rules_.steps; i < round * rules_.steps; ++i) {
      if (wall == wallAt(i)) return wallAt(i + 1);
    }
  }
  const Symbolic& square = wall.parts[0];
  const Symbolic relative = bySide(wall.parts[1], [&](Side d) {
    std::optional<Symbolic> result;
    for (const WallCase& option : wallCases(direction, rules_.corner)[indexOf(d)]) {
      const Symbolic next = constantOf(c_, valueOf(option.result), wallType());
      Node seen = Node::yes;
      for (const Sighting& sighting : option.sightings) {
        const Node occupied = hasElement(obstacles, moved(square, sighting.square));
        seen = c_.both(seen, c_.equal(occupied, Circuit::truth(sighting.occupied)));
      }
      result = result ? choose(c_, seen, next, *result) : next;
    }
    return *result;
  });
  const auto coordinate = [&](std::size_t axis) {
    return c_.add(square.parts[axis].node, relative.parts[0].parts[axis].node);
  };
  return circuit::tuple({pairOf(coordinate(0), coordinate(1)), relative.parts[1]});
}

Symbolic Gates::bySide(const Symbolic& side, const std::function<Symbolic(Side)>& at) const {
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

Symbolic Gates::turned(const Symbolic& side, Side (*turn)(Side)) const {
  return bySide(side, [&](Side d) { return constantOf(c_, valueOf(turn(d)), sideType()); });
}

Symbolic Gates::moved(const Symbolic& square, Point offset) const {
  return pairOf(c_.add(square.parts[0].node, offset.x), c_.add(square.parts[1].node, offset.y));
}

Symbolic Gates::neighbor(const Symbolic& square, const Symbolic& side) const {
  return bySide(side, [&](Side d) { return moved(square, sideNeighbor(origin, d)); });
}

Node Gates::jump(Node power, const Symbolic& u, const Symbolic& v) const {
  Node near = Node::yes;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Node distance = c_.subtract(v.parts[axis].node, u.parts[axis].node);
    near = c_.both(near, c_.both(c_.lessEqual(distance, power),
                                 c_.lessEqual(c_.subtract(c_.number(0), power), distance)));
  }
  return near;
}

std::optional<Node> findAmongBurns(Lowering& lowering, const Symbolic& element,
                                   const Symbolic& list, const Type& entry) {
  if (entry != burnType() || element.node != Node::yes) return std::nullopt;
  return Gates(lowering).isAmongBurns(element.parts[0], list.parts);
}

}  // namespace advocate::wall

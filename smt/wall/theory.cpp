#include "smt/wall/theory.hpp"

#include "checker/games/wall/gates.hpp"

namespace advocate::smt {
namespace {

using wall::pointType;

const Type& burnsType() {
  static const Type type{Kind::list, {wall::burnType()}};
  return type;
}

Symbolic gatesOf(Abstraction& a, std::string_view name, Args args) {
  return a.lowered(wall::named(name), {}, std::move(args)).value();
}

Symbolic wallAt(Abstraction& a, const Symbolic& devil, Node index) {
  return a.unknown("wallTrace", {devil, scalar(index)}, wall::wallType());
}

Symbolic burnsAfter(Abstraction& a, const Symbolic& devil, const Symbolic& rounds) {
  return a.unknown("burned", {devil, rounds}, burnsType());
}

Symbolic obstaclesOf(Abstraction& a, const Symbolic& burns) {
  return a.known("wallObstacles", {burns}, wall::setType(), [&a, burns](const Symbolic& v) {
    const Node isLeft = a.circuit.less(v.parts[0].node, a.circuit.number(0));
    return scalar(a.circuit.either(isLeft, a.at(burns, burnsType(), {Node::yes, {v}}).node));
  });
}

// The wall after the rounds of a play's list, if this is one.
std::optional<Symbolic> wallAfter(Abstraction& a, const Symbolic& list, const char* name) {
  const Application* made = a.unknowns.behind(list.node);
  if (made == nullptr || made->symbol != a.symbols.named(name)) return std::nullopt;
  return wallAt(a, made->args[0],
                a.circuit.multiply(made->args[1].node, a.circuit.number(a.rules().steps)));
}

// `followWall`, on a side that is not known. The gates look at two squares for each of the four
// sides, and each square that is looked at brings instances of its own.
Symbolic stepFrom(Abstraction& a, Direction direction, const Symbolic& obstacles,
                  const Symbolic& wall) {
  const Symbolic& square = wall.parts[0];
  const Symbolic& side = wall.parts[1];
  const Symbolic forwards = gatesOf(a, "tangentSide", {side});
  const Symbolic backwards = gatesOf(a, "oppositeSide", {forwards});
  const Symbolic& along = direction == Direction::next ? forwards : backwards;
  const Symbolic& back = direction == Direction::next ? backwards : forwards;
  const Symbolic ahead = gatesOf(a, "sideNeighbor", {square, along});
  const Symbolic diagonal = gatesOf(a, "sideNeighbor", {ahead, side});
  const Node isAhead = a.at(obstacles, wall::setType(), ahead).node;
  const Node isDiagonal = a.at(obstacles, wall::setType(), diagonal).node;
  const Node turnsIn =
      a.rules().corner == Corner::diagonalFirst ? isDiagonal : a.circuit.both(isAhead, isDiagonal);
  const Symbolic otherwise =
      choose(a.circuit, isAhead, tuple({ahead, side}), tuple({square, along})).value();
  return choose(a.circuit, turnsIn, tuple({diagonal, back}), otherwise).value();
}

Symbolic historyOf(Abstraction& a, const Symbolic& burns) {
  if (std::optional<Symbolic> played = wallAfter(a, burns, "burned")) return *played;
  const Application* made = a.unknowns.behind(burns.node);
  if (made == nullptr || made->listOperation != Op::append || a.rules().burns != 1 ||
      a.entriesOf(made->args[1]).value_or(Args()).size() != 1) {
    return a.unknown("wallHistory", {burns}, wall::wallType());
  }
  Symbolic wall = historyOf(a, made->args[0]);
  for (Int i = 0; i < a.rules().steps; ++i)
    wall = stepFrom(a, Direction::next, obstaclesOf(a, burns), wall);
  return wall;
}

Symbolic angelOf(Abstraction& a) {
  const Type answer = functionType(burnsType(), pointType());
  return a.known("wallAngel", {}, {Kind::function}, [&a, answer](const Symbolic&) {
    return a.known("wallAngel's answer", {}, answer, [&a](const Symbolic& burns) {
      return gatesOf(a, "wallOutside", {historyOf(a, burns)});
    });
  });
}

// Here a state is the pair of its two lists, as it is in Lean if its fields are in this order.
bool isPlainState(const Type& type) {
  if (type.kind == Kind::opaque) return true;
  return type.declared && type.kind == Kind::pair && type.parts[1] == burnsType() &&
         type.declared->constructors[0].fields[0].name == "visited";
}

}  // namespace

std::vector<std::string> wallSubjectsOf(const Builtin& builtin) {
  static const std::map<std::string_view, std::vector<std::string>> subjects{
      {"play", {"play"}},  {"traceObstacles", {"play"}},    {"wallTrace", {"play"}},
      {"Nice", {"Nice"}},  {"Survives", {"play", "jumps"}}, {"current", {"jumps"}},
      {"Jump", {"jumps"}}, {"State.visited", {"jumps"}}};
  const auto found = subjects.find(builtin.name);
  return found == subjects.end() ? std::vector<std::string>() : found->second;
}

Int walkSymbol(Abstraction& a) { return a.symbols.named("wallTrace"); }

Int burnsSymbol(Abstraction& a) { return a.symbols.named("burned"); }

Symbolic traceObstaclesOf(Abstraction& a, const Symbolic& devil, Node index) {
  Circuit& c = a.circuit;
  const Node round = c.add(c.divide(index, c.number(a.rules().steps)), 1);
  return obstaclesOf(a, burnsAfter(a, devil, scalar(round)));
}

std::optional<Symbolic> wallMeaning(Abstraction& a, const Builtin& builtin, const Term& term,
                                    const Args& args) {
  if (builtin.module.space != wall::walkModule.space) {
    if (!builtin.name.empty()) return std::nullopt;
    // The built-in reader takes any function of the right type for the player of another game.
    const Type function{Kind::function, builtin.parameters[0].named->function};
    return a.at(args[0], function, args[1]);
  }
  const std::string_view name = builtin.name;
  const Type squares{Kind::list, {pointType()}};
  if (name == "wallAngel") return angelOf(a);
  if (name == "wallTrace") return wallAt(a, args[0], args[1].node);
  if (name == "nextWall") return stepFrom(a, Direction::next, args[0], args[1]);
  if (name == "previousWall") return stepFrom(a, Direction::previous, args[0], args[1]);
  if (name == "wallObstacles") return obstaclesOf(a, args[0]);
  if (name == "traceObstacles") return traceObstaclesOf(a, args[0], args[1].node);
  if (name == "State.visited") return args[0].parts[0];
  if (name == "State.burned") return args[0].parts[1];
  if (name == "Nice") return a.unknown(name, args, builtin.result);
  if (name == "initial") {
    if (!isPlainState(term.type)) return std::nullopt;
    return tuple({a.listOf({gatesOf(a, "origin", {})}, squares), a.listOf({}, burnsType())});
  }
  if (name == "play") {
    if (args[0] != angelOf(a) || !isPlainState(term.type)) return std::nullopt;
    return tuple(
        {a.unknown("visited", {args[1], args[2]}, squares), burnsAfter(a, args[1], args[2])});
  }
  if (name == "current") {
    if (!isPlainState(term.args[0]->type)) return std::nullopt;
    const std::optional<Symbolic> wall = wallAfter(a, args[0].parts[0], "visited");
    return wall ? std::optional(gatesOf(a, "wallOutside", {*wall})) : std::nullopt;
  }
  if (std::optional<Symbolic> value = a.lowered(builtin, term, args)) return value;
  return name == "wallHistory" ? historyOf(a, args[0]) : a.unknown(name, args, builtin.result);
}

}  // namespace advocate::smt

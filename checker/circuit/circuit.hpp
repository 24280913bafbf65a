// The form in which engines see a claim: a graph of integer and Boolean gates over variables and
// over atoms, which are the facts of a play. Equal gates are one node (hash-consing), and constants
// are folded.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "checker/circuit/interval.hpp"
#include "checker/support/stop.hpp"

namespace advocate::circuit {

/// A gate's arguments have lower numbers than it has.
enum class Node : std::uint32_t { no, yes };

constexpr std::size_t indexOf(Node node) { return static_cast<std::size_t>(node); }

enum class Gate : std::uint8_t {
  constant,
  variable,  ///< Any number in its range. Variables with different ranges are different.
  bound,     ///< The variable of a `forall`.
  add,
  subtract,
  multiply,
  divide,  ///< Lean's, like `modulo`.
  modulo,
  min,
  max,
  ifThenElse,
  equal,  ///< Of two numbers or two truth values.
  lessEqual,
  negation,
  conjunction,
  forall,  ///< (bound variable, body)
  inSet,   ///< (x, y): whether the set variable number `value` has that pair.
  atom,  ///< A fact of the play. The claim's game says what `atom`, `value` and its arguments mean.
};

constexpr bool isVariable(Gate gate) { return gate == Gate::variable || gate == Gate::bound; }

/// What a node depends on: bit i stands for the claim's variable i, and these for the rest.
using Support = std::uint64_t;
inline constexpr Support onPlay = Support{1} << 63U;
inline constexpr Support onBound = Support{1} << 62U;
inline constexpr Support onUnknown = Support{1} << 61U;  ///< A stand-in for a term not yet lowered.
inline constexpr Support onPart = Support{1} << 60U;     ///< A `Nat` inside a variable's value.

struct Cell {
  Gate gate = Gate::constant;
  bool boolean = false;
  std::uint8_t atom = 0;
  std::uint8_t arity = 0;
  std::array<Node, 3> args{};
  Int value = 0;
  Support support = 0;
  Interval range;  ///< Holds its value in every play.

  [[nodiscard]] std::span<const Node> inputs() const { return {args.data(), arity}; }
  template <class Atom>
  [[nodiscard]] bool is(Atom kind) const {
    return gate == Gate::atom && atom == static_cast<std::uint8_t>(kind);
  }
  friend bool operator==(const Cell&, const Cell&) = default;
};

/// The result of an arithmetic or logical gate, from intervals that hold its arguments.
Interval apply(Gate gate, Interval a, Interval b, Interval c);

class Circuit {
 public:
  /// Whatever builds or solves the circuit throws `Stopped` soon after `stop` fires.
  explicit Circuit(Stop stop = {});

  [[nodiscard]] const Stop& stop() const { return poller_.stop(); }
  /// Counts work that may make no gate.
  void step(Int work) { poller_.step(work); }

  const Cell& operator[](Node node) const { return cells_[indexOf(node)]; }
  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] Interval range(Node node) const { return (*this)[node].range; }
  [[nodiscard]] std::optional<Int> constant(Node node) const;
  /// Forgets the nodes made since the circuit had this size.
  void truncate(std::size_t size);
  /// The nodes that these depend on, themselves included, in ascending order.
  [[nodiscard]] std::vector<Node> cone(std::span<const Node> roots,
                                       bool intoQuantifiers = true) const;

  Node number(Int value);
  static Node truth(bool value) { return value ? Node::yes : Node::no; }
  /// A variable or a set's member. Its support is joined by that of its arguments.
  Node leaf(Gate gate, Int value, bool boolean, Interval range, Support support,
            std::initializer_list<Node> args = {});
  /// A node for a cell whose arguments have been replaced.
  Node copyOf(const Cell& cell) { return intern(cell, {}); }
  template <class Atom>
  Node atom(Atom kind, Int value, bool boolean, Interval range,
            std::initializer_list<Node> args = {}) {
    return intern(
        {Gate::atom, boolean, static_cast<std::uint8_t>(kind), 0, {}, value, onPlay, range}, args);
  }

  Node add(Node a, Node b);
  Node add(Node a, Int offset) { return add(a, number(offset)); }
  Node subtract(Node a, Node b);
  Node multiply(Node a, Node b);
  Node divide(Node a, Node b);
  Node modulo(Node a, Node b);
  Node min(Node a, Node b);
  Node max(Node a, Node b);
  Node ifThenElse(Node condition, Node a, Node b);
  Node equal(Node a, Node b);
  Node lessEqual(Node a, Node b);
  Node less(Node a, Node b) { return negation(lessEqual(b, a)); }
  Node negation(Node a);
  Node both(Node a, Node b);
  Node either(Node a, Node b) { return negation(both(negation(a), negation(b))); }
  Node implies(Node a, Node b) { return negation(both(a, negation(b))); }
  Node forall(Node bound, Node body);

 private:
  struct CellHash {
    std::size_t operator()(const Cell& cell) const noexcept;
  };

  /// A node as `base + offset`.
  struct Shifted {
    Node base;
    Int offset;
  };

  [[nodiscard]] Shifted shifted(Node node) const;
  Node operation(Gate gate, bool boolean, std::initializer_list<Node> args);
  Node intern(Cell cell, std::initializer_list<Node> args);

  Poller poller_;
  std::vector<Cell> cells_;
  std::unordered_map<Cell, Node, CellHash> nodes_;
};

/// A node with C++'s operators, so that the rules' templates run over it.
struct Wire {
  Circuit* circuit;
  Node node;

  friend Wire operator+(Wire a, Wire b) { return {a.circuit, a.circuit->add(a.node, b.node)}; }
  friend Wire operator+(Wire a, Int b) { return {a.circuit, a.circuit->add(a.node, b)}; }
  friend Wire operator-(Wire a) { return Wire{a.circuit, a.circuit->number(0)} - a; }
  friend Wire operator-(Wire a, Wire b) { return {a.circuit, a.circuit->subtract(a.node, b.node)}; }
  friend Wire operator-(Wire a, Int b) { return {a.circuit, a.circuit->add(a.node, -b)}; }
  friend Wire operator*(Wire a, Wire b) { return {a.circuit, a.circuit->multiply(a.node, b.node)}; }
  friend Wire operator/(Wire a, Int b) {
    return {a.circuit, a.circuit->divide(a.node, a.circuit->number(b))};
  }
  friend Wire operator%(Wire a, Int b) {
    return {a.circuit, a.circuit->modulo(a.node, a.circuit->number(b))};
  }
  friend Wire operator==(Wire a, Int b) {
    return {a.circuit, a.circuit->equal(a.node, a.circuit->number(b))};
  }
  friend Wire ifThenElse(Wire condition, Wire a, Wire b) {
    return {a.circuit, a.circuit->ifThenElse(condition.node, a.node, b.node)};
  }
  friend Wire operator>(Wire a, Wire b) { return {a.circuit, a.circuit->less(b.node, a.node)}; }
};

}  // namespace advocate::circuit

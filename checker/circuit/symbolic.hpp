// A Lean value whose numbers and truth values are nodes of a circuit.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "checker/circuit/circuit.hpp"
#include "checker/language/builtin.hpp"

namespace advocate::circuit {

using language::Helper, language::Kind, language::numberValue, language::Op, language::Pattern,
    language::Squares, language::Term, language::TermPtr, language::Type, language::Unsupported,
    language::Value, language::Variable;

struct SymbolicSet {
  std::function<Node(Node x, Node y)> contains;
  std::optional<Int> tag;  ///< By which a game knows a set of its own making again.
  int depth = 0;           ///< Of the choices among sets that `contains` goes through.
};

struct Symbolic {
  /// A number, a truth value, an opaque value, or whether an option is `some`.
  Node node = Node::no;
  /// The components of a pair, the entries of a list, or the content of an option, even of `none`.
  std::vector<Symbolic> parts;
  std::shared_ptr<const SymbolicSet> set;
  /// This is a list whose length is not known yet, or has one inside. Then `parts` is empty, and
  /// `node` is a variable that no other value has, which for a list stands for its length.
  bool lengthUnknown = false;

  /// If two are equal, so are the values that they stand for.
  friend bool operator==(const Symbolic&, const Symbolic&) = default;
};

bool operator<(const Symbolic& a, const Symbolic& b);

inline Symbolic scalar(Node node) { return {node}; }
inline Symbolic tuple(std::vector<Symbolic> parts) { return {Node::no, std::move(parts)}; }
inline Symbolic pairOf(Node first, Node second) { return tuple({scalar(first), scalar(second)}); }
Symbolic setOf(std::function<Node(Node, Node)> contains, std::optional<Int> tag = {},
               int depth = 0);
inline Node hasElement(const Symbolic& set, const Symbolic& v) {
  return set.set->contains(v.parts[0].node, v.parts[1].node);
}

/// Makes a variable: a truth value, or a number in a range.
using MakeVariable = std::function<Node(bool boolean, Interval range)>;

/// Whether the type is made of Booleans and numbers, by pairs and options.
bool isFlat(const Type& type);

/// Any value of a flat type. Where there is a list inside, its length is unknown.
Symbolic arbitrary(const Type& type, const MakeVariable& make);

Symbolic constantOf(Circuit& circuit, const Value& value, const Type& type);

/// The value of a flat type, or of a list, given the values of its nodes.
Value readValue(const Symbolic& symbolic, const Type& type, const std::function<Int(Node)>& read);

/// For any type but a set.
Node equalValues(Circuit& circuit, const Symbolic& a, const Symbolic& b, const Type& type);

/// Whether the subject fits a pattern that is no list or constructor. `part` says whether a value
/// fits the pattern's i-th part.
Node fitsFlat(Circuit& circuit, const Pattern& pattern, const Symbolic& subject,
              const std::function<Node(std::size_t i, const Symbolic&)>& part);

/// `if condition then a else b`, unless that leaves the length of a list open.
std::optional<Symbolic> choose(Circuit& circuit, Node condition, const Symbolic& a,
                               const Symbolic& b);

}  // namespace advocate::circuit

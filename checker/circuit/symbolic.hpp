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

struct Symbolic;

/// A set is a function too.
struct SymbolicFunction {
  std::function<Symbolic(const Symbolic&)> apply;
  std::optional<Int> tag;    ///< By which a game knows a set of its own making again.
  int depth = 0;             ///< Of the choices among functions that `apply` goes through.
  bool hasOpponent = false;  ///< It is one, or has captured one.
};

struct Symbolic {
  /// A number, a truth value, an opaque value, a `data`'s constructor, or whether an option is
  /// `some`.
  Node node = Node::no;
  /// The components of a pair, the entries of a list or a finset, the content of an option, even of
  /// `none`, or a tuple of fields for each constructor.
  std::vector<Symbolic> parts;
  std::shared_ptr<const SymbolicFunction> function;
  /// This is a list whose length is not known yet, or has one inside. Then `parts` is empty, and
  /// `node` is a variable that no other value has, which for a list stands for its length.
  bool lengthUnknown = false;
  /// For an entry, when it is in its list or finset. A constructor's tuple that is never there has
  /// no fields.
  Node there = Node::yes;

  /// If two are equal, so are the values that they stand for.
  friend bool operator==(const Symbolic&, const Symbolic&) = default;
};

bool operator<(const Symbolic& a, const Symbolic& b);

inline Symbolic scalar(Node node) { return {node}; }
inline Symbolic tuple(std::vector<Symbolic> parts) { return {Node::no, std::move(parts)}; }
inline Symbolic pairOf(Node first, Node second) { return tuple({scalar(first), scalar(second)}); }
Symbolic functionOf(std::function<Symbolic(const Symbolic&)> apply, std::optional<Int> tag = {},
                    int depth = 0, bool hasOpponent = false);
inline bool hasOpponent(const Symbolic& value) {
  return value.function && value.function->hasOpponent;
}
Symbolic setOf(std::function<Node(Node, Node)> contains, std::optional<Int> tag = {});
inline Node hasElement(const Symbolic& set, const Symbolic& v) {
  return set.function->apply(v).node;
}

/// Makes a variable: a truth value, or a number in a range.
using MakeVariable = std::function<Node(bool boolean, Interval range)>;

/// Whether the type is made of Booleans and numbers, by pairs and options.
bool isFlat(const Type& type);

/// Likewise, with constructors that are not recursive.
bool hasFixedShape(const Type& type);

/// Any value of a type with a fixed shape. Another has an unknown length, unless it is a set.
Symbolic arbitrary(const Type& type, const MakeVariable& make);

Symbolic constantOf(Circuit& circuit, const Value& value, const Type& type);

/// A value that nothing depends on, such as the content of `none`.
Symbolic filler(Circuit& circuit, const Type& type);

/// The value, given those of its nodes. A function must be the list of its calls, each a tuple of
/// the arguments and the result, and its usual result is then the simplest.
Value readValue(const Symbolic& symbolic, const Type& type, const std::function<Int(Node)>& read);

/// Throws `Unsupported` if it comes to a function.
Node equalValues(Circuit& circuit, const Symbolic& a, const Symbolic& b, const Type& type);

/// Whether the subject fits a pattern that is no list or constructor. `part` says whether a value
/// fits the pattern's i-th part.
Node fitsFlat(Circuit& circuit, const Pattern& pattern, const Symbolic& subject,
              const std::function<Node(std::size_t i, const Symbolic&)>& part);

using Chooser = std::function<Symbolic(Node condition, const Symbolic& a, const Symbolic& b)>;

/// `if condition then a else b`, unless either has an unknown length.
std::optional<Symbolic> choose(Circuit& circuit, Node condition, const Symbolic& a,
                               const Symbolic& b, const Chooser& ofFunctions = {});

}  // namespace advocate::circuit

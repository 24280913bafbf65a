// The typed tree of a Lean statement: what a reader produces, and all that the engines see.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/rules/checked.hpp"
#include "checker/support/error.hpp"

namespace advocate::language {

/// Holds any sum or product of two numbers.
__extension__ using Wide = __int128;

enum class Kind {
  prop,
  boolean,
  nat,
  integer,
  pair,    ///< Two parts.
  option,  ///< One part.
  list,    ///< One part.
  set,     ///< One part, which is `Int × Int`.
  opaque,  ///< A game's own type, which only that game's built-in names look into.
};

struct NamedType;
struct Builtin;

/// Pairs, options and lists hold only Booleans, numbers, pairs, options and lists.
struct Type {
  Kind kind = Kind::prop;
  std::vector<Type> parts;
  const NamedType* named = nullptr;  ///< Which opaque type this is, or else an abbreviation of it.

  friend bool operator==(const Type& a, const Type& b) {
    return a.kind == b.kind && a.parts == b.parts && (a.kind != Kind::opaque || a.named == b.named);
  }
};

inline bool isTruth(const Type& type) {
  return type.kind == Kind::prop || type.kind == Kind::boolean;
}
inline bool isNumber(const Type& type) {
  return type.kind == Kind::nat || type.kind == Kind::integer;
}
inline bool isScalar(const Type& type) { return isTruth(type) || isNumber(type); }

/// The type of one of the components, entries or contents of a value.
inline const Type& typeOfPart(const Type& whole, std::size_t index) {
  return whole.parts[whole.kind == Kind::pair ? index : 0];
}

/// Two variables are the same only if they are one object.
struct Variable {
  std::string name;
  Type type;
  Place place;
};
using VariablePtr = std::shared_ptr<const Variable>;

enum class Op {
  literal,   ///< `value`: a number that is not negative, or 0 and 1 for a `Bool` or a `Prop`.
  variable,  ///< `variable`.
  call,      ///< `helper`, with an argument for each of its parameters.
  recurse,   ///< As `call`, of the helper whose body this is.
  builtin,   ///< `builtin`, with its Lean arguments in order.
  let,       ///< `variable` is the first argument in the second.
  match,     ///< The subject, then one branch for each of `patterns`. The first that fits is taken.
  ifThenElse,

  forall,  ///< Binds `variable` in its one argument. `∀ i < n, p` is `∀ i, i < n → p`.
  exists,
  implies,
  iff,
  // These five give a `Prop` or a `Bool`, as their type says: `∧` or `&&`, `=` or `==`.
  conjunction,
  disjunction,
  negation,
  equal,
  notEqual,
  less,  ///< The order relations compare two numbers of one type.
  lessEqual,
  greater,
  greaterEqual,
  member,  ///< The element, then a set or a list.
  notMember,
  subset,  ///< Of two sets.
  isTrue,  ///< A `Bool` as a `Prop`.
  decide,  ///< A `Prop` as a `Bool`.

  add,
  subtract,  ///< Stops at 0 if its type is `Nat`.
  multiply,
  divide,
  modulo,
  negate,
  min,
  max,
  abs,
  natAbs,
  toNat,
  cast,  ///< A `Nat` as an `Int`.

  pair,
  first,
  second,
  some,
  none,
  list,
  cons,
  append,
  length,
  dropLast,
  take,  ///< The count, then the list.
};

struct Pattern {
  enum class Shape {
    any,        ///< Binds `variable`, if there is one.
    literal,    ///< The number or `Bool` in `value`.
    successor,  ///< `part + value` on `Nat`, where `value` is at least 1.
    pair,
    some,
    none,
    nil,
    cons,
  };
  Shape shape = Shape::any;
  Int value = 0;
  VariablePtr variable;
  std::vector<Pattern> parts;
};

struct Helper;
struct Term;
using TermPtr = std::shared_ptr<const Term>;

struct Term {
  Op op = Op::literal;
  Type type;
  std::vector<TermPtr> args;
  Place place;
  Int value = 0;
  VariablePtr variable;
  std::shared_ptr<const Helper> helper;
  std::vector<Pattern> patterns;  ///< They cover every value. Several subjects are one tuple.
  const Builtin* builtin = nullptr;
};

/// A user's `def` or `abbrev`. Its body mentions no variable but its parameters and its own.
struct Helper {
  std::string name;
  std::string shortName;  ///< As it is written where the games' namespaces are open.
  std::vector<VariablePtr> parameters;
  TermPtr body;
  bool recursive = false;  ///< The body has `recurse`, on a structurally smaller argument.
};

/// A statement is outside the claim language, or outside what an engine can decide.
struct Unsupported : std::runtime_error {
  Unsupported(Place where, const std::string& reason)
      : std::runtime_error(reason), place(std::move(where)) {}

  Place place;
};

}  // namespace advocate::language

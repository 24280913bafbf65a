// The typed tree of a Lean statement: what a reader produces, and all that the engines see. The
// built-in reader and the circuits keep to a *fragment* of it, which lacks what is marked general.
#pragma once

#include <memory>
#include <optional>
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
  set,     ///< One part, which is `Int × Int`. It is also the type of predicates on that.
  opaque,  ///< A game's own type, which only that game's built-in names look into.
  // These are general.
  function,  ///< The argument, then the result.
  finset,    ///< One part.
  data,      ///< An inductive type that is no tuple.
};

struct NamedType;
struct Builtin;
struct Inductive;

/// In the fragment, pairs, options and lists hold only Booleans, numbers, pairs, options and lists.
struct Type {
  Kind kind = Kind::prop;
  std::vector<Type> parts;
  const NamedType* named = nullptr;  ///< Which opaque type this is, or else an abbreviation of it.
  /// Which `data` this is. On any other kind it is a structure, whose value is the tuple of its
  /// data.
  std::shared_ptr<const Inductive> declared;

  friend bool operator==(const Type& a, const Type& b) {
    return a.kind == b.kind && a.parts == b.parts &&
           (a.kind != Kind::opaque || a.named == b.named) &&
           (a.kind != Kind::data || a.declared == b.declared);
  }
};

struct Constructor {
  struct Field {
    std::string name;
    bool isProof = false;
    bool isExplicit = true;
  };
  std::string name;
  std::vector<Field> fields;
  std::vector<Type> data;  ///< The types of the fields that are no proofs.
  bool isRecursive = false;
};

/// Where it recurs in its own fields, the pointer to it does not own it.
struct Inductive {
  std::string name;
  std::vector<Constructor> constructors;
};

inline bool isTruth(const Type& type) {
  return type.kind == Kind::prop || type.kind == Kind::boolean;
}
inline bool isNumber(const Type& type) {
  return type.kind == Kind::nat || type.kind == Kind::integer;
}
inline bool isScalar(const Type& type) { return isTruth(type) || isNumber(type); }
inline bool isFunction(const Type& type) {
  return type.kind == Kind::function || type.kind == Kind::set;
}
inline const Type& resultOf(const Type& function) {
  static const Type prop{Kind::prop};
  return function.kind == Kind::set ? prop : function.parts[1];
}
inline Type functionType(Type from, Type to) {
  if (to.kind == Kind::prop && from == Type{Kind::pair, {{Kind::integer}, {Kind::integer}}})
    return {Kind::set, {std::move(from)}};
  return {Kind::function, {std::move(from), std::move(to)}};
}

/// The type of one of the components, entries or contents of a value.
inline const Type& typeOfPart(const Type& whole, std::size_t index) {
  return whole.parts[whole.kind == Kind::pair ? index : 0];
}

/// Likewise, for a type that may be a `data`.
inline const Type& typeOfField(const Type& whole, Int constructor, std::size_t index) {
  if (whole.kind != Kind::data) return typeOfPart(whole, index);
  return whole.declared->constructors[static_cast<std::size_t>(constructor)].data[index];
}

/// Two variables are the same only if they are one object.
struct Variable {
  std::string name;
  Type type;
  Place place;
  std::string inLean;  ///< The name of the quantifier that it is of, if Lean has read one.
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
  member,  ///< The element, then a set or a list, or in general a finset.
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

  general,  ///< The operation in `general`.
};

/// Where there is a `variable`, it is bound in the last argument.
enum class General {
  lambda,
  apply,      ///< The function, then one argument.
  construct,  ///< Constructor number `value` of a `data`.
  unreachable,
  power,
  collect,  ///< The finset of the values of `variable` that make the argument true.
  toFinset,
  unite,
  card,
  powerset,
  // These take a finset, then a term for each element `variable`.
  image,
  biUnion,
  sum,
  product,
  sup,
  // A function from each value to the finset of its successors, then a start and a goal.
  reaches,
  reachesInSteps,  ///< In at least one.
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
    constructor,  ///< General: number `value` of a `data`, or of `Int`.
  };
  Shape shape = Shape::any;
  Int value = 0;
  VariablePtr variable;
  std::vector<Pattern> parts;
};

struct Helper;
struct Term;
struct Text;
using TermPtr = std::shared_ptr<const Term>;
using TextPtr = std::shared_ptr<const Text>;

struct Term {
  Op op = Op::literal;
  Type type;
  std::vector<TermPtr> args;
  Place place;
  Int value = 0;
  VariablePtr variable;
  std::shared_ptr<const Helper> helper;
  std::vector<Pattern> patterns;  ///< They cover every value. Several subjects are one tuple.
  /// On another operation than `Op::builtin`, the name that it becomes on a game's own types.
  const Builtin* builtin = nullptr;
  General general = General::unreachable;
  TextPtr text;          ///< As Lean prints it, if that is known.
  bool isGuard = false;  ///< It only says that a variable is of its type.
};

/// A user's `def` or `abbrev`. Its body mentions no variable but its parameters and its own.
struct Helper {
  std::string name;
  std::string shortName;  ///< As it is written where the games' namespaces are open.
  std::vector<VariablePtr> parameters;
  TermPtr body;
  /// It calls itself. In the fragment it does so by `recurse`, on a structurally smaller argument.
  /// In general it may go through other helpers, whose pointers back to it do not own it.
  bool recursive = false;
  bool isOfGame = false;             ///< One of the games' modules defines it.
  const Builtin* builtin = nullptr;  ///< A name that is known to compute the same.
};

/// A statement is outside the claim language, or outside what an engine can decide.
struct Unsupported : std::runtime_error {
  Unsupported(Place where, const std::string& reason)
      : std::runtime_error(reason), place(std::move(where)) {}

  Place place;
};

}  // namespace advocate::language

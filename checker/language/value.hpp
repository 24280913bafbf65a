// The values of Lean terms. A value does not know its type: the term does.
#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "checker/language/term.hpp"
#include "checker/rules/wall.hpp"

namespace advocate::claims {

/// A `Set Point` that differs from a simple one at finitely many squares.
struct Squares {
  enum class Base { empty, left, all };  ///< Each holds the one before.

  Base base = Base::empty;
  std::set<Point> exceptions;

  [[nodiscard]] bool inBase(Point v) const {
    return base == Base::all || (base == Base::left && inLeftHalf(v));
  }
  bool operator()(Point v) const { return inBase(v) != exceptions.contains(v); }
  void put(Point v, bool member);
  [[nodiscard]] bool isSubsetOf(const Squares& other) const;
  friend auto operator<=>(const Squares&, const Squares&) = default;
};

struct Value {
  /// A number, 0 or 1 for a `Bool` or a `Prop`, or the rounds that lead to a `State`.
  Int number = 0;
  /// The components of a pair, the content of an option, the entries of a list, the burns of a
  /// Devil, or the columns of a path from `x 0`.
  std::vector<Value> parts;
  std::shared_ptr<const Squares> squares;  ///< A set.
};

bool operator==(const Value& a, const Value& b);
bool operator<(const Value& a, const Value& b);

inline Value numberValue(Int number) { return {number, {}, {}}; }
inline Value truthValue(bool truth) { return numberValue(truth ? 1 : 0); }
Value valueOf(Point v);
Value valueOf(Side d);
Value valueOf(Wall w);
Value valueOf(const Burn& burn);
Value valueOf(Squares squares);
Value valueOf(std::span<const Burn> burns);
Value valueOf(std::span<const Point> squares);
Value valueOf(std::span<const Int> numbers);

Point pointOf(const Value& value);
Side sideOf(const Value& value);
Wall wallOf(const Value& value);
std::vector<Burn> burnsOf(const Value& value);
std::vector<Int> numbersOf(const Value& value);

/// In Lean's syntax. A Devil is shown as its burns, and a path as its columns.
std::string show(const Value& value, const Type& type);

}  // namespace advocate::claims

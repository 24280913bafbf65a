// The values of Lean terms. A value does not know its type: the term does.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "checker/language/term.hpp"
#include "checker/rules/board.hpp"

namespace advocate::language {

/// A set of pairs that differs at finitely many from none, from those with x < 0, or from all.
struct Squares {
  enum class Base { empty, left, all };

  Base base = Base::empty;
  std::set<Point> exceptions;
  /// In place of those, for a set that is only asked about.
  const std::function<bool(Point)>* asked = nullptr;

  [[nodiscard]] bool inBase(Point v) const {
    return base == Base::all || (base == Base::left && v.x < 0);
  }
  bool operator()(Point v) const {
    return asked != nullptr ? (*asked)(v) : inBase(v) != exceptions.contains(v);
  }
  void put(Point v, bool member);
  [[nodiscard]] bool isSubsetOf(const Squares& other) const;
  friend auto operator<=>(const Squares&, const Squares&) = default;
};

struct Value {
  /// A number, 0 or 1 for a `Bool` or a `Prop`, a `data`'s constructor, or what stands for an
  /// opaque value. big.hpp says how a number past 64 bits is held.
  Int number = 0;
  /// The components of a pair, the content of an option, the entries of a list, a player's moves,
  /// the elements of a finset in order, or a constructor's data. A function has its usual result,
  /// and then a pair for each argument at which it has another. If its `number` is not 0, it is a
  /// sequence with a pair for each of its first arguments, and so many of the last repeat for ever.
  std::vector<Value> parts;
  std::shared_ptr<const Squares> squares;  ///< A set.
};

bool operator==(const Value& a, const Value& b);
bool operator<(const Value& a, const Value& b);

inline bool isBig(const Value& value) {
  using Limits = std::numeric_limits<Int>;
  return !value.parts.empty() && (value.number == Limits::min() || value.number == Limits::max());
}
bool holdsBig(const Value& value);
/// Throws `Overflow` if it holds a number past 64 bits, which only the interpreter can take.
inline void requireSmall(const Value& value) {
  if (holdsBig(value)) throw Overflow();
}

inline Value numberValue(Int number) { return {number, {}, {}}; }
inline Value truthValue(bool truth) { return numberValue(truth ? 1 : 0); }
Value pairValue(Value first, Value second);
Value valueOf(Point v);
Value valueOf(Squares squares);
inline Value valueOf(Int number) { return numberValue(number); }
inline Point pointOf(const Value& value) {
  if (isBig(value.parts[0]) || isBig(value.parts[1])) throw Overflow();
  return {value.parts[0].number, value.parts[1].number};
}

template <class Entry>
Value valueOf(const std::optional<Entry>& option) {
  return option ? Value{0, {valueOf(*option)}, {}} : Value();
}

template <std::ranges::range Entries>
Value valueOf(const Entries& entries) {
  Value list;
  for (const auto& entry : entries) list.parts.push_back(valueOf(entry));
  return list;
}

/// The values of a structure's or a constructor's fields that are no proofs.
std::vector<Value> fieldsOf(const Value& value, const Type& type);

/// Its value is its code point.
inline bool isCharacter(const Type& type) { return type.declared && type.declared->name == "Char"; }

/// In Lean's syntax. A player is shown as its moves.
std::string show(const Value& value, const Type& type);

}  // namespace advocate::language

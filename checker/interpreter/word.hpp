// The interpreter's values. They are immutable, live in an arena, and may have parts that are not
// decided yet.
#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "checker/interpreter/scope.hpp"
#include "checker/language/value.hpp"
#include "checker/language/workload.hpp"

namespace advocate::interpreter {

using language::General, language::Kind, language::Op, language::Term, language::TermPtr,
    language::TooLarge, language::Type, language::Value, language::VariablePtr, language::Wide;

enum class Tag : std::uint8_t {
  cell,     ///< The fields of constructor `number`. `none` and `[]` are 0, and have no node.
  finset,   ///< Its elements, which have no holes, in order.
  closure,  ///< What lambda `number` has captured.
  squares,  ///< A built-in name's set: `number` is its base, and the fields its exceptions.
  hole,     ///< If it is of a number, the value is that plus `number`.
  scaled,   ///< A multiple of such a hole, plus `number`.
  big,      ///< A number past 64 bits, held as a `Value` holds it.
  unknown,  ///< There is a value, which could not be worked out.
};

struct Node {
  Tag tag;
  /// If it is known to have no hole and no function in it: how many more cells may be nested around
  /// it, and be known so. Only what is shallow can be compared without watching the stack.
  std::uint8_t plainness = 0;
  std::uint32_t size = 0;  ///< How many fields follow it in memory.
};

inline constexpr int plainest = 8;

struct Hole;

/// Without a node, this is a number, a truth value as 0 or 1, or a constructor without fields.
struct Word {
  Int number;
  Node* node;

  [[nodiscard]] bool is(Tag tag) const { return node != nullptr && node->tag == tag; }
  [[nodiscard]] bool isUnknown() const { return is(Tag::unknown); }
  /// Null if it is none.
  [[nodiscard]] Hole* hole() const;
  [[nodiscard]] int plainness() const { return node == nullptr ? plainest : node->plainness; }
  [[nodiscard]] bool isPlain() const { return plainness() > 0; }
  [[nodiscard]] std::span<Word> fields() const {
    if (node == nullptr) return {};
    return {reinterpret_cast<Word*>(node + 1), node->size};
  }
  Word& operator[](std::size_t i) const { return reinterpret_cast<Word*>(node + 1)[i]; }
  friend bool operator==(const Word&, const Word&) = default;
};

inline constexpr Word no{0, nullptr};
inline constexpr Word yes{1, nullptr};
inline Word truthWord(bool truth) { return truth ? yes : no; }
inline Word negation(Word truth) {
  return truth.node != nullptr ? truth : Word{1 - truth.number, nullptr};
}
inline Word unknown() {
  static Node only{Tag::unknown};
  return {0, &only};
}

/// As limits, these stand for none.
inline constexpr Int lowest = std::numeric_limits<Int>::min();
inline constexpr Int highest = std::numeric_limits<Int>::max();
/// No range is split farther from 0.
inline constexpr Int farthestPivot = highest - 2;

/// Each new result of an outermost function that is looked at splits the region. A hypothesis about
/// all of a function need not do that, unless the conclusion fails.
enum class Pass {
  hypothesis,  ///< Makes no entries under an inner quantifier.
  conclusion,
  hypothesisAgain,
};

/// One result of a function that is a hole.
struct Entry {
  Word key;
  Word result;
  Pass pass;  ///< That made it.
  const Entry* earlier;
};

/// What has been decided about a hole.
struct Decided {
  Int low;  ///< The numbers, or the constructors, that are left.
  Int high;
  Word value = unknown();        ///< Once it has its constructor. For a table, its usual result.
  const Entry* table = nullptr;  ///< A function's results so far.

  [[nodiscard]] Int simplest() const { return std::clamp<Int>(0, low, high); }
};

/// A quantified value, or a part of one, which is decided only as far as something looks at it.
struct Hole : Node {
  const Type* type;
  int level;   ///< Of the frame that owns it. The outermost variables' is 0.
  int origin;  ///< Which of those it is part of, or -1.
  int length;  ///< How many entries of a list come before it.
  int depth;   ///< How many recursive constructors are above it.
  bool isInList;
  Cuts windowCuts;  ///< The limits that `window` depends on.
  Decided decided;
  Word window = no;  ///< For a finset: the elements that it may have,
  Word bits = no;    ///< and a hole for each.
  int period = 0;    ///< For a given sequence of `length` entries: how many of the last repeat.
};

inline Hole* Word::hole() const { return is(Tag::hole) ? static_cast<Hole*>(node) : nullptr; }

struct Scaled : Node {
  Hole* hole;
  Int factor;
};

/// Sets the plainness of a cell whose fields will not change.
inline Word finished(Word cell) {
  int least = plainest;
  for (const Word field : cell.fields()) least = std::min(least, field.plainness());
  cell.node->plainness = static_cast<std::uint8_t>(std::max(least - 1, 0));
  return cell;
}

/// Any total order on words without holes.
inline int compare(Word a, Word b) {
  for (;;) {
    if (a.number != b.number) return a.number < b.number ? -1 : 1;
    if (a.node == b.node) return 0;
    const std::span<Word> left = a.fields();
    const std::span<Word> right = b.fields();
    if (left.size() != right.size()) return left.size() < right.size() ? -1 : 1;
    if (left.empty()) return 0;
    for (std::size_t i = 0; i + 1 < left.size(); ++i) {
      if (left[i].number != right[i].number) return left[i].number < right[i].number ? -1 : 1;
      if (left[i].node == right[i].node) continue;
      if (const int order = compare(left[i], right[i]); order != 0) return order;
    }
    a = left.back();
    b = right.back();
  }
}

struct Before {
  bool operator()(Word a, Word b) const { return compare(a, b) < 0; }
};

}  // namespace advocate::interpreter

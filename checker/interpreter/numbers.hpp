// Arithmetic and comparisons. A number may be a multiple of one hole plus a constant, so that
// comparing it splits the hole's range at one place, however wide that is.
#pragma once

#include "checker/interpreter/holes.hpp"
#include "checker/interpreter/program.hpp"

namespace advocate::interpreter {

/// `offset + factor * hole`, or just `offset` if there is no hole. The offset is below 2¹²⁶.
struct Affine {
  Wide offset;
  Wide factor;
  Hole* hole;
};

inline bool isSmall(Wide number) { return number == static_cast<Int>(number); }
/// For a number: whether it is neither big nor unknown.
inline bool isAffine(Word number) { return number.node == nullptr || number.node->tag < Tag::big; }
/// Whether it is a number or a truth value with a hole in it.
inline bool isOpenNumber(Word word) {
  return word.is(Tag::scaled) || (word.is(Tag::hole) && isScalar(*word.hole()->type));
}
/// It has no hole if that has only one value left. The offset of a big number is only near it.
Affine affineOf(Word number);
/// Its value where its hole is nearest to 0.
Word simplestNumber(State& state, Word number);
/// Its value, after splitting its hole down to one. Unknown, if that has no end.
Word fixed(State& state, Word number);
Word sum(State& state, Word a, Word b, Int sign);
Word product(State& state, Word a, Word b);

/// Whether `a + gap ≤ b`, where one of them has a node.
Word compareOpen(State& state, Word a, Word b, Int gap);
inline Word atMost(State& state, Word a, Word b) {
  return a.node == nullptr && b.node == nullptr ? truthWord(a.number <= b.number)
                                                : compareOpen(state, a, b, 0);
}
inline Word less(State& state, Word a, Word b) {
  return a.node == nullptr && b.node == nullptr ? truthWord(a.number < b.number)
                                                : compareOpen(state, a, b, 1);
}
/// A truth value as `yes`, `no` or unknown.
inline Word decide(State& state, Word truth) {
  return truth.node == nullptr ? truth : compareOpen(state, yes, truth, 0);
}

/// Any arithmetical operation. One with a single operand has `no` for `b`.
Word calculateAny(State& state, const Code& code, Word a, Word b);
/// The same, with the commonest cases inline.
inline Word calculate(State& state, const Code& code, Word a, Word b) {
  Int result = 0;
  if (code.op == Op::add && b.node == nullptr && isAffine(a) &&
      !__builtin_add_overflow(a.number, b.number, &result))
    return {result, a.node};
  if (code.op != Op::subtract || a.node != nullptr || b.node != nullptr ||
      __builtin_sub_overflow(a.number, b.number, &result))
    return calculateAny(state, code, a, b);
  return {result < 0 && code.term->type.kind == Kind::nat ? 0 : result, nullptr};
}

}  // namespace advocate::interpreter

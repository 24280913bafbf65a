// Arithmetic and comparisons. A number may be a multiple of one hole plus a constant, so that
// comparing it splits the hole's range at one place, however wide that is. All throw `Overflow`.
#pragma once

#include "checker/interpreter/holes.hpp"
#include "checker/interpreter/program.hpp"

namespace advocate::interpreter {

/// `offset + factor * hole`, or just `offset` if there is no hole.
struct Affine {
  Int offset;
  Int factor;
  Hole* hole;
};

/// Whether it is a number or a truth value with a hole in it.
inline bool isOpenNumber(Word word) {
  return word.is(Tag::scaled) || (word.is(Tag::hole) && isScalar(*word.hole()->type));
}
/// It has no hole if that has only one value left.
Affine affineOf(Word number);
/// Its value, after splitting its hole down to one. Nothing, if that has no end.
std::optional<Int> fixed(State& state, Word number);
Word sum(State& state, Word a, Word b, Int sign);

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
  if (code.op == Op::add && b.node == nullptr && !a.isUnknown())
    return {checked::add(a.number, b.number), a.node};
  if (code.op != Op::subtract || a.node != nullptr || b.node != nullptr)
    return calculateAny(state, code, a, b);
  const Int difference = checked::subtract(a.number, b.number);
  return {difference < 0 && code.term->type.kind == Kind::nat ? 0 : difference, nullptr};
}

}  // namespace advocate::interpreter

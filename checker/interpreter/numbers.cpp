#include "checker/interpreter/numbers.hpp"

#include "checker/interpreter/exact.hpp"

namespace advocate::interpreter {
namespace {

// Nothing, past 64 bits.
std::optional<Int> power(Int base, Int exponent) {
  Int result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1 && __builtin_mul_overflow(result, base, &result)) return std::nullopt;
    if (exponent > 1 && __builtin_mul_overflow(base, base, &base)) return std::nullopt;
  }
  return result;
}

// Unknown, if it does not fit in a word.
Word affineWord(Arena& arena, const Affine& number) {
  if (!isSmall(number.offset) || !isSmall(number.factor)) return unknown();
  const auto offset = static_cast<Int>(number.offset);
  if (number.factor == 0) return {offset, nullptr};
  if (number.factor == 1) return {offset, number.hole};
  return {offset, arena.make(Scaled{{Tag::scaled}, number.hole, static_cast<Int>(number.factor)})};
}

// Leaves at most one hole between the two, by fixing the one that was quantified first if it can.
bool align(State& state, Word a, Word b, Affine& x, Affine& y) {
  if (a.isUnknown() || b.isUnknown()) return false;
  x = affineOf(a);
  y = affineOf(b);
  if (x.hole == nullptr || y.hole == nullptr || x.hole == y.hole) return true;
  const bool isFirstOlder = x.hole->level <= y.hole->level;
  if (!fix(state, isFirstOlder ? *x.hole : *y.hole) &&
      !fix(state, isFirstOlder ? *y.hole : *x.hole) &&
      fixed(state, isFirstOlder ? a : b).isUnknown())
    return false;
  x = affineOf(a);
  y = affineOf(b);
  return true;
}

// The operations of `calculateExactly`, which is left only what 64 bits cannot do.
Word calculateFixed(State& state, Op op, Word a, Word b) {
  a = fixed(state, a);
  b = a.isUnknown() ? a : fixed(state, b);
  if (b.isUnknown()) return b;
  if (a.node == nullptr && b.node == nullptr) {
    if (op == Op::modulo) return {checked::modulo(a.number, b.number), nullptr};
    if (op == Op::divide && b.number != -1) return {checked::divide(a.number, b.number), nullptr};
    if (const std::optional<Int> raised =
            op == Op::general ? power(a.number, b.number) : std::nullopt)
      return {*raised, nullptr};
  }
  return calculateExactly(state, op, a, b);
}

// Whether the hole is at most `dividend / divisor`, for a positive divisor. A range ends at 64
// bits, so the values near and past its end are not told apart.
Word splitAtQuotient(State& state, Hole& hole, Wide dividend, Wide divisor) {
  const Wide pivot =
      divisor == 1 ? dividend : (dividend - (dividend < 0 ? divisor - 1 : 0)) / divisor;
  const auto inside = static_cast<Int>(std::clamp<Wide>(pivot, -farthestPivot, farthestPivot));
  if (inside == pivot) return split(state, hole, inside);
  const bool ignoredScope = std::exchange(state.ignoresScope, false);
  const Word isBelow = split(state, hole, inside);
  state.ignoresScope = ignoredScope;
  if (isBelow != truthWord(pivot < 0)) return isBelow;
  return state.noteDoubt(Doubt::Cause::overflow, nullptr, Overflow().what());
}

}  // namespace

Affine affineOf(Word number) {
  if (number.node == nullptr || number.is(Tag::big)) return {number.number, 0, nullptr};
  const auto* scaled = number.is(Tag::scaled) ? static_cast<const Scaled*>(number.node) : nullptr;
  Hole* hole = scaled != nullptr ? scaled->hole : static_cast<Hole*>(number.node);
  const Int factor = scaled != nullptr ? scaled->factor : 1;
  if (hole->decided.low < hole->decided.high) return {number.number, factor, hole};
  return {number.number + Wide{factor} * hole->decided.low, 0, nullptr};
}

Word simplestNumber(State& state, Word number) {
  if (number.node == nullptr || number.is(Tag::big)) return number;
  const Affine x = affineOf(number);
  const Wide value = x.offset + (x.hole != nullptr ? x.factor * x.hole->decided.simplest() : 0);
  return isSmall(value) ? Word{static_cast<Int>(value), nullptr} : wordOf(state, bigOf(value));
}

Word fixed(State& state, Word number) {
  if (number.node == nullptr || number.isUnknown()) return number;
  Hole* hole = affineOf(number).hole;
  if (hole == nullptr || fix(state, *hole)) return simplestNumber(state, number);
  Frame& owner = state.trail[hole->level];
  if (owner.wanted == nullptr) owner.wanted = hole;
  return state.trail.blockedBy(*hole);
}

Word sum(State& state, Word a, Word b, Int sign) {
  if (b.node == nullptr && isAffine(a)) {
    const Wide offset = a.number + Wide{sign} * b.number;
    if (isSmall(offset)) return {static_cast<Int>(offset), a.node};
  }
  Affine x{};
  Affine y{};
  if (!align(state, a, b, x, y)) return unknown();
  const Word made =
      a.is(Tag::big) || b.is(Tag::big)
          ? unknown()
          : affineWord(state.arena, {x.offset + sign * y.offset, x.factor + sign * y.factor,
                                     x.hole != nullptr ? x.hole : y.hole});
  return made.isUnknown() ? calculateFixed(state, sign > 0 ? Op::add : Op::subtract, a, b) : made;
}

Word product(State& state, Word a, Word b) {
  if (a.isUnknown() || b.isUnknown()) return unknown();
  const Hole* left = affineOf(a).hole;
  const Hole* right = affineOf(b).hole;
  if (left != nullptr && (right == nullptr || right->level < left->level)) std::swap(a, b);
  a = fixed(state, a);
  const Affine y = affineOf(b);
  const Word made =
      a.node == nullptr && !b.is(Tag::big) && isSmall(y.offset)
          ? affineWord(state.arena, {y.offset * a.number, y.factor * a.number, y.hole})
          : unknown();
  return made.isUnknown() ? calculateFixed(state, Op::multiply, a, b) : made;
}

Word compareOpen(State& state, Word a, Word b, Int gap) {
  if (a.is(Tag::hole) && b.is(Tag::hole)) {
    const Decided& left = a.hole()->decided;
    const Decided& right = b.hole()->decided;
    const Wide shift = Wide{a.number} + gap - b.number;
    if (left.high != highest && right.low != lowest && left.high + shift <= right.low) return yes;
    if (left.low != lowest && right.high != highest && left.low + shift > right.high) return no;
  }
  Affine x{};
  Affine y{};
  if (!align(state, a, b, x, y)) return unknown();
  const Wide factor = x.factor - y.factor;
  Wide room = y.offset - x.offset - gap;
  if (a.is(Tag::big) || b.is(Tag::big)) {
    state.fuel.spend(16 + std::ssize(a.fields()) + std::ssize(b.fields()));
    room = clamped((b.is(Tag::big) ? bigOf(b) : bigOf(y.offset)) -
                   (a.is(Tag::big) ? bigOf(a) : bigOf(x.offset)) - static_cast<long>(gap));
  }
  if (factor == 0) return truthWord(room >= 0);
  Hole& hole = x.hole != nullptr ? *x.hole : *y.hole;
  if (factor > 0) return splitAtQuotient(state, hole, room, factor);
  // The hole must be at least ⌈-room / |factor|⌉.
  return negation(splitAtQuotient(state, hole, -room - 1, -factor));
}

Word calculateAny(State& state, const Code& code, Word a, Word b) {
  const auto chosen = [](Word truth, Word ifTrue, Word ifFalse) {
    return truth == yes ? ifTrue : truth == no ? ifFalse : truth;
  };
  const Op op = code.op;
  if (op == Op::add) return sum(state, a, b, 1);
  if (op == Op::negate) return sum(state, no, a, -1);
  if (op == Op::min || op == Op::max)
    return chosen(atMost(state, a, b), op == Op::min ? a : b, op == Op::min ? b : a);
  if (op == Op::abs || op == Op::natAbs)
    return a.node == nullptr && a.number != lowest
               ? Word{std::abs(a.number), nullptr}
               : chosen(atMost(state, no, a), a, sum(state, no, a, -1));
  if (op == Op::subtract || op == Op::toNat) {
    const Word difference = sum(state, a, b, -1);
    return code.term->type.kind == Kind::nat ? chosen(atMost(state, no, difference), difference, no)
                                             : difference;
  }
  if (a.isUnknown() || b.isUnknown()) return unknown();
  return op == Op::multiply ? product(state, a, b) : calculateFixed(state, op, a, b);
}

}  // namespace advocate::interpreter

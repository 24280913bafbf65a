#include "checker/interpreter/numbers.hpp"

namespace advocate::interpreter {
namespace {

Int power(Int base, Int exponent) {
  Int result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = checked::multiply(result, base);
    if (exponent > 1) base = checked::multiply(base, base);
  }
  return result;
}

Word affineWord(Arena& arena, const Affine& number) {
  if (number.factor == 0) return {number.offset, nullptr};
  if (number.factor == 1) return {number.offset, number.hole};
  return {number.offset, arena.make(Scaled{{Tag::scaled}, number.hole, number.factor})};
}

// Leaves at most one hole between the two, by fixing the one that was quantified first if it can.
bool align(State& state, Word a, Word b, Affine& x, Affine& y) {
  if (a.isUnknown() || b.isUnknown()) return false;
  x = affineOf(a);
  y = affineOf(b);
  if (x.hole == nullptr || y.hole == nullptr || x.hole == y.hole) return true;
  const bool isFirstOlder = x.hole->level <= y.hole->level;
  if (!fix(state, isFirstOlder ? *x.hole : *y.hole) &&
      !fix(state, isFirstOlder ? *y.hole : *x.hole) && !fixed(state, isFirstOlder ? a : b))
    return false;
  x = affineOf(a);
  y = affineOf(b);
  return true;
}

}  // namespace

Affine affineOf(Word number) {
  if (number.node == nullptr) return {number.number, 0, nullptr};
  const auto* scaled = number.is(Tag::scaled) ? static_cast<const Scaled*>(number.node) : nullptr;
  Hole* hole = scaled != nullptr ? scaled->hole : static_cast<Hole*>(number.node);
  const Int factor = scaled != nullptr ? scaled->factor : 1;
  if (hole->decided.low < hole->decided.high) return {number.number, factor, hole};
  return {checked::add(number.number, checked::multiply(factor, hole->decided.low)), 0, nullptr};
}

std::optional<Int> fixed(State& state, Word number) {
  if (number.isUnknown()) return std::nullopt;
  const Affine x = affineOf(number);
  if (x.hole == nullptr || fix(state, *x.hole)) return affineOf(number).offset;
  Frame& owner = state.trail[x.hole->level];
  if (owner.wanted == nullptr) owner.wanted = x.hole;
  state.trail.blockedBy(*x.hole);
  return std::nullopt;
}

Word sum(State& state, Word a, Word b, Int sign) {
  const auto combined = [sign](Int u, Int v) {
    return sign > 0 ? checked::add(u, v) : checked::subtract(u, v);
  };
  if (b.node == nullptr && !a.isUnknown()) return {combined(a.number, b.number), a.node};
  Affine x{};
  Affine y{};
  if (!align(state, a, b, x, y)) return unknown();
  return affineWord(state.arena, {combined(x.offset, y.offset), combined(x.factor, y.factor),
                                  x.hole != nullptr ? x.hole : y.hole});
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
  const Int factor = checked::subtract(x.factor, y.factor);
  const Int room = checked::subtract(checked::subtract(y.offset, x.offset), gap);
  if (factor == 0) return truthWord(room >= 0);
  Hole& hole = x.hole != nullptr ? *x.hole : *y.hole;
  if (factor > 0) return split(state, hole, checked::divide(room, factor));
  // The hole must be at least ⌈-room / |factor|⌉.
  const Word isBelow =
      split(state, hole, checked::subtract(-1, checked::divide(room, checked::abs(factor))));
  return negation(isBelow);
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
    return a.node == nullptr ? Word{checked::abs(a.number), nullptr}
                             : chosen(atMost(state, no, a), a, sum(state, no, a, -1));
  if (op == Op::subtract || op == Op::toNat) {
    const Word difference = sum(state, a, b, -1);
    return code.term->type.kind == Kind::nat ? chosen(atMost(state, no, difference), difference, no)
                                             : difference;
  }
  if (a.isUnknown() || b.isUnknown()) return unknown();
  if (op == Op::multiply) {
    const Affine x = affineOf(a);
    const Affine y = affineOf(b);
    if (x.hole != nullptr && (y.hole == nullptr || y.hole->level < x.hole->level)) std::swap(a, b);
    const std::optional<Int> times = fixed(state, a);
    if (!times) return unknown();
    const Affine other = affineOf(b);
    return affineWord(state.arena, {checked::multiply(other.offset, *times),
                                    checked::multiply(other.factor, *times), other.hole});
  }
  const std::optional<Int> left = fixed(state, a);
  const std::optional<Int> right = left ? fixed(state, b) : std::nullopt;
  if (!right) return unknown();
  return {(op == Op::divide   ? checked::divide
           : op == Op::modulo ? checked::modulo
                              : power)(*left, *right),
          nullptr};
}

}  // namespace advocate::interpreter

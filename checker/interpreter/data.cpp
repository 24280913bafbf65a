#include "checker/interpreter/data.hpp"

namespace advocate::interpreter {

Word settle(State& state, Word value, int level) {
  if (value.isPlain() || value.is(Tag::finset)) return value;
  state.fuel.spend(1);
  state.fuel.checkStack("a value is too deep");
  if (value.is(Tag::hole) || value.is(Tag::scaled)) {
    Hole& hole = value.is(Tag::hole) ? *value.hole() : *static_cast<Scaled*>(value.node)->hole;
    if (isFunction(*hole.type)) return unknown();
    if (hole.level < level) return value;
    if (isScalar(*hole.type)) return fix(state, hole) ? simplestNumber(state, value) : unknown();
    if (hole.level > 0 && hole.type->kind == Kind::list && hole.decided.low < hole.decided.high)
      return unknown();
    return settle(state, head(state, value), level);
  }
  if (!value.is(Tag::cell)) return unknown();
  Word copy = value;
  for (std::size_t i = 0; i < value.fields().size(); ++i) {
    const Word field = settle(state, value[i], level);
    if (field.isUnknown()) return field;
    if (field == value[i]) continue;
    if (copy == value) copy = state.arena.cell(Tag::cell, value.number, value.fields());
    copy[i] = field;
  }
  return copy == value ? copy : finished(copy);
}

Word askForValues(State& state, Word value) {
  state.fuel.checkStack("a value is too deep");
  if (isOpenNumber(value)) {
    fixed(state, value);
  } else if (value.is(Tag::hole) && !isFunction(*value.hole()->type)) {
    askForValues(state, head(state, value));
  } else if (value.is(Tag::cell)) {
    for (const Word field : value.fields()) askForValues(state, field);
  }
  return unknown();
}

Word same(State& state, Word a, Word b, bool maySplit) {
  state.fuel.checkStack("a value is too deep");
  for (Word result = yes;;) {
    state.fuel.spend(1);
    if (a.isUnknown() || b.isUnknown()) return unknown();
    if (a == b) return result;
    if (isOpenNumber(a) || isOpenNumber(b)) {
      const Affine x = affineOf(a);
      const Affine y = affineOf(b);
      if (x.hole == y.hole && x.factor == y.factor && isAffine(a) && isAffine(b))
        return x.offset == y.offset ? result : no;
      if (!maySplit) return unknown();
      const Word notAbove = atMost(state, a, b);
      const Word both = notAbove == yes ? atMost(state, b, a) : notAbove;
      return both == yes ? result : both;
    }
    // Two inner holes could be split against each other for ever.
    const bool isFree =
        a.hole() == nullptr || b.hole() == nullptr || a.hole()->level == 0 || b.hole()->level == 0;
    for (Word* side : {&a, &b}) {
      const Hole* hole = side->hole();
      if (hole == nullptr) continue;
      if (isFunction(*hole->type)) return unknown();
      *side = maySplit ? head(state, *side, isFree) : hole->decided.value;
    }
    if (a.isUnknown() || b.isUnknown() || a.is(Tag::closure) || b.is(Tag::closure) ||
        a.is(Tag::squares))
      return unknown();
    if (a.number != b.number || a.fields().size() != b.fields().size()) return no;
    const std::size_t size = a.fields().size();
    if (size == 0) return result;
    for (std::size_t i = 0; i + 1 < size; ++i) {
      const bool arePlain = a[i].node == nullptr && b[i].node == nullptr;
      const Word part =
          arePlain ? truthWord(a[i].number == b[i].number) : same(state, a[i], b[i], maySplit);
      if (part == no) return no;
      if (part != yes) result = part;
    }
    a = a[size - 1];
    b = b[size - 1];
  }
}

Word fits(State& state, const Shape& shape, Word subject, Word* slots) {
  using Form = language::Pattern::Shape;
  Int constructor = shape.value;
  switch (shape.shape) {
    case Form::any:
      if (shape.slot >= 0) slots[shape.slot] = subject;
      return yes;
    case Form::literal: return equal(state, subject, {shape.value, nullptr});
    case Form::successor: {
      const Word isLarge = atMost(state, {shape.value, nullptr}, subject);
      return isLarge == yes ? fits(state, shape.parts[0],
                                   sum(state, subject, {shape.value, nullptr}, -1), slots)
                            : isLarge;
    }
    case Form::pair:
    case Form::none:
    case Form::nil: constructor = 0; break;
    case Form::some:
    case Form::cons: constructor = 1; break;
    case Form::constructor:
      if (!shape.isOfInteger) break;
      // `Int.ofNat n` is n, and `Int.negSucc n` is -1 - n.
      const Word field = constructor == 0 ? subject : sum(state, {-1, nullptr}, subject, -1);
      const Word isNat = atMost(state, no, field);
      return isNat == yes ? fits(state, shape.parts[0], field, slots) : isNat;
  }
  subject = head(state, subject);
  if (subject.isUnknown()) return subject;
  if (subject.number != constructor) return no;
  for (std::size_t i = 0; i < shape.parts.size(); ++i) {
    const Shape& part = shape.parts[i];
    if (part.slot >= 0) {
      slots[part.slot] = subject[i];
    } else if (part.shape == Form::literal && subject[i].node == nullptr) {
      if (subject[i].number != part.value) return no;
    } else if (const Word fit = fits(state, part, subject[i], slots); fit != yes) {
      return fit;
    }
  }
  return yes;
}

}  // namespace advocate::interpreter

#include "checker/interpreter/evaluator.hpp"

#include "checker/interpreter/data.hpp"

namespace advocate::interpreter {
namespace {

// Stands for the value of a routine's last call, whose arguments are then in its slots.
Node again{Tag::unknown};

// The slots of one call, which are on the stack if they are few.
class Slots {
 public:
  Slots(int count, Arena& arena)
      : words_(count <= static_cast<int>(fewSlots)
                   ? few_
                   : &arena.cell(Tag::cell, 0, static_cast<std::size_t>(count))[0]) {}
  [[nodiscard]] Word* get() const { return words_; }

 private:
  static constexpr std::size_t fewSlots = 12;
  Word few_[fewSlots];
  Word* words_;
};

}  // namespace

Word Evaluator::run(const Routine& entry, std::span<const Word> variables, Pass pass) {
  state.fuel.markStack();
  state.trail.leaveAll();
  state.isComparingKeys = state.ignoresScope = false;
  state.doubt = state.standingDoubt;
  state.pass = pass;
  hypothesis_ = pass == Pass::hypothesis ? &entry.body : nullptr;
  gathered.clear();  // An exception may have left a finset unfinished.
  memo_ = {};
  const Arena::Mark start = state.arena.top();
  try {
    const Slots slots(entry.slots, state.arena);
    std::ranges::copy(variables, slots.get());
    return operand(entry.body, slots.get());
  } catch (const Overflow& overflow) {
    state.doubt = {Doubt::Cause::overflow, nullptr, overflow.what()};
  } catch (const TooLarge& excess) {
    state.doubt = {Doubt::Cause::limit, nullptr, excess.what()};
  }
  state.trail.leaveAll();
  state.trail.release(start);
  return unknown();
}

// An operand in tail position is taken by the loop, so that it takes no stack.
Word Evaluator::evaluate(const Code& first, Word* slots) {
  for (const Code* next = &first;;) {
    const Code& code = *next;
    const Code* args = code.args.data();
    state.fuel.spend(1);
    switch (code.op) {
      case Op::literal: return code.word;
      case Op::variable: return slots[code.slot];
      case Op::call: return call(code, slots);
      case Op::recurse: return code.isLast ? callAgain(code, slots) : call(code, slots);
      case Op::builtin: return callBuiltin(code, slots);
      case Op::let:
        slots[code.slot] = operand(args[0], slots);
        next = &args[1];
        continue;
      case Op::match: {
        const Word subject = operand(args[0], slots);
        next = nullptr;
        for (std::size_t i = 0; i < code.shapes.size() && next == nullptr; ++i) {
          const Word fit = fits(state, code.shapes[i], subject, slots);
          if (fit.node != nullptr) return fit;
          if (fit.number != 0) next = &args[i + 1];
        }
        if (next == nullptr) return unknown();  // A proof says that this cannot be.
        continue;
      }
      case Op::ifThenElse: {
        const Word condition = test(args[0], slots);
        if (condition.node != nullptr) return condition;
        next = &args[2 - condition.number];
        continue;
      }
      case Op::forall:
      case Op::exists: return quantify(*this, code, slots);
      case Op::implies:
      case Op::conjunction:
      case Op::disjunction: {
        const Word settles = truthWord(code.op != Op::conjunction);
        const Word left = test(args[0], slots);
        if (left == truthWord(code.op == Op::disjunction)) return settles;
        next = &args[1];
        if (left.node == nullptr) continue;
        return test(args[1], slots) == settles ? settles : left;
      }
      case Op::negation: return negation(test(args[0], slots));
      case Op::iff:
      case Op::equal:
      case Op::notEqual:
      case Op::member:
      case Op::notMember: {
        const Word left = operand(args[0], slots);
        const Word right = operand(args[1], slots);
        if (state.guide != nullptr) state.guide->note(&code, left, right);
        const bool isMembership = code.op == Op::member || code.op == Op::notMember;
        state.ignoresScope = &code == hypothesis_;
        const Word truth = !isMembership ? equal(state, left, right)
                           : code.term->args[1]->type.kind == Kind::set
                               ? decide(state, apply(right, left))
                               : member(state, left, right);
        state.ignoresScope = false;
        return code.op == Op::notEqual || code.op == Op::notMember ? negation(truth) : truth;
      }
      case Op::less:
      case Op::lessEqual:
      case Op::greater:
      case Op::greaterEqual: {
        Word small = operand(args[0], slots);
        Word large = operand(args[1], slots);
        if (state.guide != nullptr) state.guide->note(&code, small, large);
        if (code.op == Op::greater || code.op == Op::greaterEqual) std::swap(small, large);
        return code.op == Op::less || code.op == Op::greater ? less(state, small, large)
                                                             : atMost(state, small, large);
      }
      case Op::add:
      case Op::subtract:
      case Op::multiply:
      case Op::divide:
      case Op::modulo:
      case Op::min:
      case Op::max: {
        const Word left = operand(args[0], slots);
        return calculate(state, code, left, operand(args[1], slots));
      }
      case Op::negate:
      case Op::abs:
      case Op::natAbs:
      case Op::toNat: return calculateAny(state, code, operand(args[0], slots), no);
      case Op::pair:
      case Op::none: return construct(code, 0, slots);
      case Op::some:
      case Op::cons: return construct(code, 1, slots);
      case Op::first:
      case Op::second: {
        const Word pair = operand(args[0], slots);
        return pair.isUnknown() ? pair : pair[code.op == Op::first ? 0 : 1];
      }
      case Op::list:
      case Op::append:
      case Op::length:
      case Op::dropLast:
      case Op::take: return operateOnList(code, slots);
      case Op::general: return evaluateGeneral(code, slots);
      case Op::isTrue:
      case Op::decide:
      case Op::cast:
      case Op::subset: break;  // The compiler writes these away.
    }
    throw std::logic_error("an operation was not compiled");
  }
}

Word Evaluator::evaluateGeneral(const Code& code, Word* slots) {
  switch (code.general) {
    case General::lambda: {
      const Word closure = state.arena.cell(Tag::closure, code.word.number, code.args.size());
      for (std::size_t i = 0; i < code.args.size(); ++i) closure[i] = operand(code.args[i], slots);
      return closure;
    }
    case General::apply:
    case General::power: {
      const Word left = operand(code.args[0], slots);
      const Word right = operand(code.args[1], slots);
      return code.general == General::apply ? apply(left, right)
                                            : calculateAny(state, code, left, right);
    }
    case General::construct: return construct(code, code.word.number, slots);
    case General::unreachable: return unknown();
    case General::collect:
    case General::image:
    case General::biUnion:
    case General::sum:
    case General::product:
    case General::sup: return gather(*this, code, slots);
    case General::toFinset: return toFinset(state, operand(code.args[0], slots));
    case General::card: return card(state, operand(code.args[0], slots), code.enough);
    case General::powerset: return powerset(state, operand(code.args[0], slots));
    case General::unite: {
      const Word left = operand(code.args[0], slots);
      return unite(state, left, operand(code.args[1], slots));
    }
    case General::reaches:
    case General::reachesInSteps: break;
  }
  const Word args = construct(code, 0, slots);
  const auto successors = [&](Word from) { return apply(args[0], from); };
  return paths.reaches(state, args[0], successors, args[1], args[2],
                       code.general == General::reachesInSteps);
}

Word Evaluator::construct(const Code& code, Int number, Word* slots) {
  if (code.args.empty()) return {number, nullptr};
  const Word made = state.arena.cell(Tag::cell, number, code.args.size());
  for (std::size_t i = 0; i < code.args.size(); ++i) made[i] = operand(code.args[i], slots);
  return finished(made);
}

Word Evaluator::operateOnList(const Code& code, Word* slots) {
  if (code.op == Op::list) return state.arena.list(construct(code, 0, slots).fields());
  const Word count = code.op == Op::take ? operand(code.args[0], slots) : no;
  Word rest = operand(code.args[code.op == Op::take ? 1 : 0], slots);
  Word made = no;
  Word* last = &made;
  Word* end = &made;
  Int length = 0;
  for (;; ++length, rest = rest[1]) {
    state.fuel.spend(1);
    if (code.op == Op::take) {
      const Word wantsMore = less(state, {length, nullptr}, count);
      if (wantsMore != yes) return wantsMore == no ? made : wantsMore;
    }
    rest = head(state, rest);
    if (rest.isUnknown()) return rest;
    if (rest.node == nullptr) break;
    if (code.op == Op::length) continue;
    last = end;
    *last = state.arena.pair(1, rest[0], no);
    end = &(*last)[1];
  }
  if (code.op == Op::append) *end = operand(code.args[1], slots);
  if (code.op == Op::dropLast) *last = no;
  return code.op == Op::length ? Word{length, nullptr} : made;
}

Word Evaluator::call(const Code& code, Word* slots) {
  const Routine& routine = *code.routine;
  if (routine.constant >= 0) return constant(routine);
  state.fuel.checkStack("the recursion is too deep");
  const Slots own(routine.slots, state.arena);
  for (std::size_t i = 0; i < code.args.size(); ++i) own.get()[i] = operand(code.args[i], slots);
  return routine.remembered >= 0 ? recall(routine, {own.get(), code.args.size()})
                                 : runBody(routine, own.get());
}

// Tail recursion modulo cons: a last call may also be the rest of a list that the routine gives.
Word Evaluator::runBody(const Routine& routine, Word* slots) {
  Word made = no;
  for (Word* rest = &made;;) {
    *rest = evaluate(routine.body, slots);
    if (rest->node == &again) continue;
    if (!rest->is(Tag::cell) || rest->node->size != 2 || (*rest)[1].node != &again) return made;
    rest = &(*rest)[1];
  }
}

// Leaves the call to the loop above, so that going along a list takes no stack.
Word Evaluator::callAgain(const Code& code, Word* slots) {
  const Slots next(static_cast<int>(code.args.size()), state.arena);
  for (std::size_t i = 0; i < code.args.size(); ++i) next.get()[i] = operand(code.args[i], slots);
  std::copy_n(next.get(), code.args.size(), slots);
  return {0, &again};
}

Word Evaluator::callBuiltin(const Code& code, Word* slots) {
  const auto has = [&](Word set, Word element) { return decide(state, apply(set, element)); };
  return builtins.call(state, *code.term->builtin, construct(code, 0, slots).fields(), has);
}

// The arguments are the first of the routine's slots.
Word Evaluator::recall(const Routine& routine, std::span<Word> arguments) {
  const auto run = [&] { return runBody(routine, arguments.data()); };
  return memo_.recall(routine, arguments, state, std::ref(run));  // So nothing is allocated.
}

Word Evaluator::constant(const Routine& routine) {
  if (const Word known = constants_.find(routine); !known.isUnknown()) return known;
  state.fuel.checkStack("the recursion is too deep");
  const Int before = state.fuel.steps();
  const Slots own(routine.slots, state.arena);
  const Word value = evaluate(routine.body, own.get());
  const Word kept = constants_.keep(routine, value, state.fuel);
  if (kept.isUnknown()) return value;
  state.fuel.refund(state.fuel.steps() - before);
  return kept;
}

Word Evaluator::apply(Word function, Word argument) {
  if (function.is(Tag::hole)) return lookUp(state, *function.hole(), argument);
  if (function.isUnknown() || (function.is(Tag::squares) && argument.isUnknown())) return unknown();
  if (function.is(Tag::squares)) {
    using Base = language::Squares::Base;
    const auto base = static_cast<Base>(function.number);
    const Word inBase =
        base == Base::left ? less(state, argument[0], no) : truthWord(base == Base::all);
    return negation(equal(state, inBase, member(state, argument, function[0])));
  }
  state.fuel.checkStack("the recursion is too deep");
  const Routine& routine = program_.lambda(function.number);
  const Slots own(routine.slots, state.arena);
  *std::ranges::copy(function.fields(), own.get()).out = argument;
  return evaluate(routine.body, own.get());
}

}  // namespace advocate::interpreter
